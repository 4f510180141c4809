#pragma once

#include "core/district/maze/corridors.hpp"

namespace cityloom {

struct Route {
    CellPath cells{};
    std::vector<int> waypoints{};
    /// Found whether the district is open or closed, so that both get the same maze.
    Corridors corridors{};
    FreeCells free{};
    std::vector<std::string> notes{};
};

/// In steps. Every length between them that has their parity can be met.
struct StepRange {
    int shortest = 0;
    int longest = 0;
};

/// The cells of Start and Finish, which must exist and differ.
Result<RouteEnds> find_ends(const MazeSettings& maze, const CellGrid& grid);

/// A route of the length asked for, to within one tile, with its corridors.
Result<Route> plan_route(const PlanRequest& request);

/// The lengths that plan_route is sure to meet for this request.
Result<StepRange> find_route_range(const PlanRequest& request);

} // namespace cityloom
