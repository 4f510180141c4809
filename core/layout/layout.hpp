#pragma once

#include "core/district/district.hpp"
#include "core/project/project.hpp"

#include <glm/vec3.hpp>

namespace cityloom {

struct PlacedDistrict {
    std::string name{};
    Placement placement{};
    std::shared_ptr<const District> district{};
};

/// Gives the centre of a cell's floor, in the world.
class CellPositions {
public:
    explicit CellPositions(const PlacedDistrict& placed);
    glm::dvec3 operator()(Cell cell) const;

private:
    Placement placement_;
    Point direction_;
    double tile_size_;
    double level_height_;
};

/// The plain description of a city that the viewport draws and the exporters write.
struct Layout {
    Seed seed = 0;
    std::vector<PlacedDistrict> districts{};
};

/// A fingerprint of everything that the layout's file would hold.
std::uint64_t hash_of(const Layout& layout);

} // namespace cityloom
