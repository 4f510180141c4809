#pragma once

#include "core/district/street_plan.hpp"

namespace cityloom {

/// The plan of a maze district, after Henríquez (2024): a route, its corridors, unreachable cells, branches and
/// loops, and then secondary mazes or solid blocks. Every edge that it does not open is a wall.
Result<StreetPlan> plan_maze(const PlanRequest& request);

} // namespace cityloom
