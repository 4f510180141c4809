#pragma once

#include "core/district/maze/path_finder.hpp"
#include "core/district/pins.hpp"

namespace cityloom {

/// A cell of a tree of streets, and how many steps it is from the route or from its gate.
struct Sprout {
    int cell = 0;
    int depth = 0;
};

/// How a tree of streets grows.
struct Growth {
    Role role = Role::Branch;
    int max_depth = 0;
    double fork_chance = 1;
    Seed seed = 0;
};

/// A maze in the making: its plan, and the cells that are still free.
struct MazeBoard {
    const PlanRequest& request;
    const CellGrid& grid;
    StreetPlan plan;
    FreeCells free;

    void claim(int cell, Role role) {
        free[cell] = 0;
        plan.roles[cell] = role;
    }

    void release(int cell) {
        plan.close_ways(grid, cell);
        plan.roles[cell] = Role::None;
        free[cell] = 1;
    }

    /// Opens the way along a path, and gives its unclaimed cells the role.
    void carve(const CellPath& path, Role role);

    /// Whether a street may leave `cell` by `side`: not if that makes a junction that the kit lacks.
    bool may_open(int cell, Side side) const;

    /// Grows a tree over free cells by a random depth-first search, and appends its new cells to `grown`, each after
    /// its parent. The first way on from a new cell is always taken, and any other with the fork chance.
    void grow(Sprout root, const Growth& growth, std::vector<Sprout>& grown);

    /// Opens the pinned streets that lead on from `root`, as far as the depth allows, and appends their ports.
    void absorb_pins(Sprout root, const Growth& growth, std::vector<Sprout>& ports);

    /// The shortest path from one of a group's ports to a `goal` cell that keeps the whole group within `max_depth`
    /// of that cell.
    std::optional<CellPath> reach_from(const PinnedWays::Group& group, const std::function<bool(int)>& goal,
                                       int max_depth, PathFinder& finder) const;
};

} // namespace cityloom
