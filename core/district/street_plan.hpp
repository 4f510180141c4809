#pragma once

#include "core/district/cell_grid.hpp"

#include <bitset>
#include <stop_token>

namespace cityloom {

enum class Role : std::uint8_t { None, Route, Branch, Access, Secondary, Street, Unreachable, Solid };
inline constexpr std::array<std::string_view, 8> role_names{"none",      "route",  "branch",      "access",
                                                            "secondary", "street", "unreachable", "solid"};

constexpr std::string_view name_of(Role role) {
    return role_names[static_cast<int>(role)];
}

/// Cells by index, each beside the one before.
using CellPath = std::vector<int>;

/// Where the streets go, settled before any tile is: a rule on each edge between two cells.
struct StreetPlan {
    std::vector<Role> roles{};
    std::vector<Sides> open{};           ///< The edges that must be open, gates included. Empty in a mockup.
    EdgeRule elsewhere = EdgeRule::Free; ///< The rule on every other edge between two cells.
    bool free_outline = false;           ///< Whether tiles may open more gates than those in `open`.
    std::vector<int> facing_pins{};      ///< Sorted. Cells that a pinned street or barrier faces, so never solid.

    CellPath route{};
    std::vector<int> waypoints{};
    std::vector<std::string> notes{}; ///< Each way in which the plan differs from what was asked.

    static StreetPlan blank(const CellGrid& grid, EdgeRule elsewhere) {
        return {std::vector(grid.size(), Role::None), std::vector<Sides>(grid.size()), elsewhere};
    }

    /// Opens an edge from both of its cells, or a gate from its one.
    void open_way(const CellGrid& grid, int cell, Side side) {
        open[cell] |= only(side);
        if (const int next = grid.next(cell, side); grid.inside(next)) open[next] |= only(opposite(side));
    }

    /// Walls a cell in.
    void close_ways(const CellGrid& grid, int cell) {
        for (const Side side : compass) open[grid.next(cell, side)] &= static_cast<Sides>(~only(opposite(side)));
        open[cell] = 0;
    }
};

/// For each set of compass sides, whether the kit has a tile that is open on exactly those.
using StreetShapes = std::bitset<16>;

class PinnedWays;

/// All that a plan depends on. Weights are not among it, so changing them leaves the streets alone.
struct PlanRequest {
    const DistrictSettings& settings;
    const CellGrid& grid;
    const PinnedWays& pins;
    StreetShapes shapes;
    Seed seed = 0;           ///< Differs from one attempt to the next.
    bool visit_pins = false; ///< Lead a maze's route through the pinned streets, rather than past them.
    std::stop_token stop{};
};

/// One of a set of sides, picked by a hash.
constexpr Side pick_side(Sides sides, Seed hash) {
    auto side = static_cast<Side>(hash & 3);
    while (!has(sides, side)) side = turned(side, 1);
    return side;
}

} // namespace cityloom
