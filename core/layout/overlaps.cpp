#include "core/layout/overlaps.hpp"

#include "core/base/maths.hpp"
#include "core/base/text.hpp"

#include <fmt/core.h>

namespace cityloom {
namespace {

bool share_heights(const PlacedDistrict& a, const PlacedDistrict& b) {
    const auto top = [](const PlacedDistrict& placed) {
        return placed.placement.elevation +
               placed.district->grid.box.levels() * placed.district->table->kit().height_of_level();
    };
    return a.placement.elevation < top(b) && b.placement.elevation < top(a);
}

/// A cell of `one` that reaches into a cell of `other`.
std::optional<Cell> cell_within(const PlacedDistrict& one, const PlacedDistrict& other) {
    const CellGrid& grid = one.district->grid;
    const CellGrid& other_grid = other.district->grid;
    const auto to_own = [&](int x, int y) {
        return one.placement.to_local(other.placement.to_world(Point{x, y} * other_grid.tile_size));
    };
    const auto& [low, high] = other_grid.box;
    const Rectangle near = bounds_of(
        std::array{to_own(low.x, low.y), to_own(high.x, low.y), to_own(low.x, high.y), to_own(high.x, high.y)});
    const CellBox candidates =
        CellBox{cell_containing(near.min, grid.tile_size), cell_containing(near.max, grid.tile_size, 1)}
            .grown(1)
            .clipped(grid.box);

    const Point origin = other.placement.to_local(one.placement.origin);
    const Point direction = direction_of(one.placement.rotation - other.placement.rotation);
    constexpr double reach = 0.49; // just inside the corners
    for (int index = 0; index < candidates.volume(); ++index) {
        const Cell cell = candidates.cell_at(index);
        if (!grid.contains(cell)) continue;
        for (const Point offset :
             {Point{0}, Point{reach, reach}, Point{-reach, reach}, Point{reach, -reach}, Point{-reach}}) {
            const Point probe = origin + rotated(centre_of(cell, grid.tile_size) + offset * grid.tile_size, direction);
            if (other_grid.contains(cell_containing(probe, other_grid.tile_size))) return cell;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<Overlap> find_overlaps(std::span<const PlacedDistrict> districts) {
    const auto has_cells = [](const PlacedDistrict& placed) {
        return placed.district && placed.district->grid.cell_count > 0;
    };
    std::vector<Overlap> overlaps;
    for (int later = 1; later < count_of(districts); ++later) {
        const PlacedDistrict& a = districts[later];
        for (const PlacedDistrict& b : districts.first(later)) {
            if (!has_cells(a) || !has_cells(b) || !share_heights(a, b)) continue;
            const std::optional<Cell> cell = cell_within(a, b);
            if (!cell && !cell_within(b, a)) continue;
            Error warning = unmet(fmt::format(R"("{}" overlaps "{}"{})", a.name, b.name,
                                              cell ? " at its cell " + readable(*cell) : ""),
                                  "Move one of them, or cut a hole for it")
                                .at(district_place(later) + ".placement");
            warning.cell = cell;
            overlaps.push_back({later, std::move(warning)});
        }
    }
    return overlaps;
}

} // namespace cityloom
