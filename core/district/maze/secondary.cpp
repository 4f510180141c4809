#include "core/district/maze/secondary.hpp"

#include "core/base/maths.hpp"

namespace cityloom {
namespace {

Sides outline_sides(const MazeBoard& board, int cell) {
    return board.grid.sides_facing(cell, Ground::Outside);
}

void open_gate(MazeBoard& board, int cell, Sides choices) {
    board.plan.open_way(board.grid, cell,
                        pick_side(choices, board.grid.hash(mix(board.request.seed, Stage::Gates), cell)));
}

/// Makes a maze of pinned streets that the main maze did not take, if the rules allow one.
void plant_group(MazeBoard& board, const PinnedWays::Group& group, const Growth& growth, PathFinder& finder,
                 std::vector<Sprout>& ports) {
    const auto pinned_gates = [&](int cell) {
        return static_cast<Sides>(board.request.pins.ways(cell) & outline_sides(board, cell));
    };
    const auto on_outline = [&](int cell) { return outline_sides(board, cell) != 0; };

    Sprout root{group.cells[0], 0};
    if (const auto gate = std::ranges::find_if(group.cells, pinned_gates); gate != group.cells.end()) {
        root.cell = *gate;
        open_gate(board, *gate, pinned_gates(*gate));
    } else if (const auto path = board.reach_from(group, on_outline, growth.max_depth, finder)) {
        root = {path->front(), count_of(*path) - 1};
        board.carve(*path, Role::Secondary);
        open_gate(board, path->back(), outline_sides(board, path->back()));
    } else if (std::ranges::any_of(group.cells, on_outline)) {
        return;
    }
    board.claim(root.cell, Role::Secondary);
    board.absorb_pins(root, growth, ports);
}

} // namespace

void add_secondary_mazes(MazeBoard& board) {
    const CellGrid& grid = board.grid;
    const Growth growth{Role::Secondary, board.request.settings.maze->secondary_depth, 1,
                        mix(board.request.seed, Stage::Secondary)};

    std::vector<Sprout> ports;
    if (const auto& groups = board.request.pins.groups(); !groups.empty()) {
        PathFinder finder(grid);
        const auto unclaimed = [&](int cell) { return board.plan.roles[cell] == Role::None; };
        for (const PinnedWays::Group& group : groups) {
            if (std::ranges::all_of(group.cells, unclaimed)) plant_group(board, group, growth, finder, ports);
            for (const int port : group.ports) board.free[port] = unclaimed(port) ? 1 : 0;
        }
    }

    std::vector<Sprout> grown;
    const auto plant = [&](int cell) {
        board.claim(cell, Role::Secondary);
        board.grow({cell, 0}, growth, grown);
        grown.clear();
    };
    // Trees with gates take the whole outline first, so that no tree without one can touch it.
    for (int cell = 0; cell < grid.size(); ++cell) {
        if (!board.free[cell] || outline_sides(board, cell) == 0) continue;
        open_gate(board, cell, outline_sides(board, cell));
        plant(cell);
    }
    for (const Sprout& port : ports) board.grow(port, growth, grown);
    for (int cell = 0; cell < grid.size(); ++cell)
        if (board.free[cell]) plant(cell);
}

} // namespace cityloom
