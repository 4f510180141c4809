#pragma once

#include "core/base/random.hpp"
#include "core/scene/mesh.hpp"

// Plain, high-contrast tiles: the `blocks` kit, and the look of any prototype that has no prefab.
namespace cityloom {

enum class SideLook : std::uint8_t { Buildings, Street, Barrier };
using SideLooks = std::array<SideLook, 4>;

/// `style` varies the heights and colours.
Mesh block_tile(const SideLooks& sides, double tile_size, Seed style);
Mesh block_wall(double tile_size, bool with_tower);

std::vector<Material> block_materials();

} // namespace cityloom
