#pragma once

#include "core/district/maze/route_draft.hpp"

namespace cityloom {

/// The way from the route out to a gate.
struct Corridor {
    CellPath cells{}; ///< The first is on the route, and may be the only one.
    Side gate = Side::East;
};

/// Start's corridor and Finish's.
using Corridors = std::array<std::optional<Corridor>, 2>;

/// Takes the shortest corridor from the first of `sources` that has one, to a gate on one of `gate_sides` that
/// `other` does not use.
std::optional<Corridor> take_corridor(const PlanRequest& request, std::span<const int> sources, Sides gate_sides,
                                      const std::optional<Corridor>& other, FreeCells& free, PathFinder& finder);

} // namespace cityloom
