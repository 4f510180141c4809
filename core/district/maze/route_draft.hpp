#pragma once

#include "core/district/maze/path_finder.hpp"

#include <limits>

namespace cityloom {

inline constexpr int any_distance = std::numeric_limits<int>::max() / 2;

/// A stretch of the route that stays where it is: an end, a waypoint, or the way through some pinned streets.
struct Stop {
    CellPath cells{};
    bool is_waypoint = false;
};

/// A whole route from Start to Finish at every moment, so any refinement of it may fail and be dropped.
struct RouteDraft {
    FreeCells free{};
    std::vector<Stop> stops{};
    std::vector<CellPath> legs{}; ///< From each stop's last cell to the next one's first, both included.

    CellPath cells() const;
    int steps() const;
    /// Marks the cells between a leg's ends.
    void set_free(const CellPath& leg, bool is_free);
};

struct RouteEnds {
    int start = 0;
    int finish = 0;
};

/// The cells that are neither pinned nor kept for a pinned street.
FreeCells cells_free_of_pins(const PlanRequest& request);

/// The shortest route, by way of the pinned streets if the request says so.
std::optional<RouteDraft> draft_route(const PlanRequest& request, RouteEnds ends, PathFinder& finder, Random& random);

} // namespace cityloom
