#include "core/district/maze/corridors.hpp"

#include "core/district/pins.hpp"

namespace cityloom {

std::optional<Corridor> take_corridor(const PlanRequest& request, std::span<const int> sources, Sides gate_sides,
                                      const std::optional<Corridor>& other, FreeCells& free, PathFinder& finder) {
    const CellGrid& grid = request.grid;
    const auto gates_of = [&](int cell) {
        Sides sides = grid.sides_facing(cell, Ground::Outside);
        if (sides == 0) return sides;
        if (other && other->cells.back() == cell) sides &= static_cast<Sides>(~only(other->gate));
        return static_cast<Sides>(sides & (request.pins.is_pinned(cell) ? request.pins.ways(cell) : gate_sides));
    };
    std::vector<int> usable;
    std::ranges::copy_if(sources, std::back_inserter(usable),
                         [&](int cell) { return !request.pins.is_pinned(cell) || gates_of(cell) != 0; });

    std::optional<CellPath> path =
        finder.to_nearest(usable, [&](int cell) { return gates_of(cell) != 0; }, free, any_distance);
    if (!path) return std::nullopt;
    for (const int cell : *path) free[cell] = 0;
    const Side gate = pick_side(gates_of(path->back()), grid.hash(mix(request.seed, Stage::Gates), path->back()));
    return Corridor{std::move(*path), gate};
}

} // namespace cityloom
