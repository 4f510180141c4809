#pragma once

#include "core/district/district.hpp"
#include "core/project/document.hpp"

// Kits and districts for tests and benchmarks. Tiles are 30 m.
namespace cityloom::test {

using KitPtr = std::shared_ptr<const Kit>;
inline constexpr double tile = 30;

/// The bundled kit: 24 prototypes and 81 variants over buildings, street and barrier.
KitPtr blocks_kit();
/// Its 6 prototypes without barriers: block, dead_end, corner, straight, tee and cross.
KitPtr streets_kit();
KitPtr changed(const KitPtr& kit, const std::function<void(Kit&)>& change);
KitPtr without(const KitPtr& kit, std::string_view prototype);
/// Each side shows one of `colours`, and only some tiles exist, so the solver meets contradictions.
KitPtr sparse_kit(int colours, int prototypes, Seed seed);

Ring rectangle(int width, int height);
Spot spot(int x, int y);
/// From the south-west corner to the north-east one.
DistrictSettings maze(int width, int height, std::optional<double> steps = std::nullopt);
DistrictSettings plain(int width, int height, Mode mode);
/// Any mode, on a rectangle or a ragged star with holes.
DistrictSettings random_district(Random& random);

Document document_of(const DistrictSettings& settings, const KitPtr& kit, Seed seed = 1);

} // namespace cityloom::test
