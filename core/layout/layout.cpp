#include "core/layout/layout.hpp"

#include "core/base/hasher.hpp"
#include "core/base/maths.hpp"

namespace cityloom {
namespace {

void add_kit(Hasher& hasher, const VariantTable& table) {
    hasher.add(table.kit().tile_size).add(table.kit().height_of_level());
    for (const Prototype& prototype : table.kit().prototypes) {
        hasher.add(prototype.name);
        for (const std::string& prefab : prototype.prefabs) hasher.add(prefab);
    }
    for (const std::string& prefab : table.kit().border_prefabs) hasher.add(prefab);
    for (const Variant& variant : table.variants())
        hasher.add(variant.prototype).add(variant.rotation).add(variant.mirrored);
}

} // namespace

CellPositions::CellPositions(const PlacedDistrict& placed)
    : placement_(placed.placement), direction_(direction_of(placed.placement.rotation)),
      tile_size_(placed.district->grid.tile_size), level_height_(placed.district->table->kit().height_of_level()) {}

glm::dvec3 CellPositions::operator()(Cell cell) const {
    return {placement_.origin + rotated(centre_of(cell, tile_size_), direction_),
            placement_.elevation + cell.z * level_height_};
}

std::uint64_t hash_of(const Layout& layout) {
    Hasher hasher;
    hasher.add(layout.seed);
    for (const auto& [name, placement, district] : layout.districts) {
        hasher.add(name)
            .add(placement.origin.x)
            .add(placement.origin.y)
            .add(placement.rotation)
            .add(placement.elevation);
        add_kit(hasher, *district->table);
        hasher.add(district->seed); // which picks the prefabs
        hasher.add(district->grid.box.min).add(district->grid.box.end).add(district->tiles);
        hasher.add(district->plan.roles).add(district->plan.route).add(district->plan.waypoints);
        hasher.add(district->gates.size()).add(district->borders.size());
    }
    return hasher.value();
}

} // namespace cityloom
