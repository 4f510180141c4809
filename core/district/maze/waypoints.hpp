#pragma once

#include "core/district/maze/route_draft.hpp"

namespace cityloom {

/// How many waypoints it takes for a route of this length to roam, rather than to zigzag.
int waypoints_for_length(int steps, int cell_count);

/// Bends the route through up to `count` far-flung cells, keeping it within `most_steps`.
void add_waypoints(RouteDraft& draft, int count, int most_steps, const CellGrid& grid, PathFinder& finder,
                   Random& random);

} // namespace cityloom
