#include "core/district/maze/route.hpp"

#include "core/base/maths.hpp"
#include "core/base/text.hpp"
#include "core/district/maze/detours.hpp"
#include "core/district/maze/waypoints.hpp"
#include "core/district/pins.hpp"

#include <fmt/core.h>

#include <cmath>

namespace cityloom {
namespace {

/// One way to draw the route. The approaches are tried from the best-looking to the one with the most room.
struct Approach {
    std::array<Sides, 2> gate_sides{}; ///< Where each end's corridor is reserved towards; nowhere if empty.
    bool roams = false;                ///< With waypoints and wide detours. Without, it ignores the length aimed at.
    int number = 0;
};

/// The last resorts, which alone decide the longest route reported.
std::vector<Approach> roomiest_approaches(int cell_count) {
    std::vector<Approach> approaches(std::clamp(400'000 / cell_count, 1, 12));
    for (int i = 0; i < count_of(approaches); ++i) approaches[i].number = 1000 + i;
    return approaches;
}

std::vector<Approach> all_approaches(int cell_count) {
    std::vector<Approach> approaches;
    const auto add = [&](Sides start, Sides finish, bool roams) {
        approaches.push_back({{start, finish}, roams, count_of(approaches)});
    };
    add(compass_sides, compass_sides, true);
    for (int repeats = std::clamp(100'000 / cell_count, 0, 3); repeats > 0; --repeats) {
        add(compass_sides, compass_sides, true);
        add(compass_sides, compass_sides, false);
    }
    if (cell_count <= 250'000) {
        // Corridors to opposite sides cut the district in two; side by side they do not.
        for (const Side side : compass) add(only(side), only(side), false);
        add(compass_sides, 0, false);
        add(0, compass_sides, false);
    } else if (cell_count <= 2'000'000) {
        add(only(Side::South), only(Side::South), false);
    }
    std::ranges::copy(roomiest_approaches(cell_count), std::back_inserter(approaches));
    return approaches;
}

class RoutePlanner {
public:
    RoutePlanner(const PlanRequest& request, RouteEnds ends)
        : request_(request), maze_(*request.settings.maze), grid_(request.grid), ends_(ends), finder_(request.grid) {}

    Result<Route> plan() {
        const Result<int> shortest = shortest_without_pins();
        RETURN_IF_FAILED(shortest);
        const double asked = maze_.waypoints == 0 ? 0 : maze_.solution_length.value_or(0) / grid_.tile_size;
        Result<Route> route = asked > *shortest ? plan_length(asked) : plan_shortest();
        RETURN_IF_FAILED(route);
        join_missing_corridors(*route);
        return route;
    }

    Result<StepRange> range() {
        RETURN_IF_FAILED(shortest_without_pins());
        search(roomiest_approaches(grid_.cell_count), any_distance);
        if (request_.stop.stop_requested()) return cancelled();
        if (range_.longest == 0) return blocked_by_pins();
        return range_;
    }

private:
    std::string metres(double steps) const { return fmt::format("{:.10g} m", steps * grid_.tile_size); }

    Result<int> shortest_without_pins() {
        Random random(request_.seed);
        if (const auto path = finder_.between(ends_.start, ends_.finish, all_cells_free(grid_), any_distance, random))
            return count_of(*path) - 1;
        return unmet(fmt::format("Start is cut off from Finish: no chain of cells leads from {} to {}",
                                 readable(grid_.box.cell_at(ends_.start)), readable(grid_.box.cell_at(ends_.finish))),
                     "Widen the outline where it is under a cell across, or move them")
            .at("maze.finish")
            .at(grid_.box.cell_at(ends_.finish));
    }

    static Error blocked_by_pins() {
        return unmet("the pins leave no way from Start to Finish", "Move, turn or remove a pin").at("pins");
    }

    Result<Route> plan_shortest() {
        std::vector<Approach> approaches(4); // one shortest route may wall an end in where another does not
        for (int i = 0; i < count_of(approaches); ++i) approaches[i] = {{compass_sides, compass_sides}, false, i};
        std::optional<Route> route = search(approaches, 0);
        if (request_.stop.stop_requested()) return cancelled();
        if (!route) return blocked_by_pins();

        const int steps = count_of(route->cells) - 1;
        const double asked = maze_.solution_length.value_or(0) / grid_.tile_size;
        if (asked > 0 && maze_.waypoints == 0 && asked != steps)
            route->notes.push_back(fmt::format("waypoints: 0 gives the shortest route, {}, which overrides the "
                                               "solution_length of {}",
                                               metres(steps), metres(asked)));
        else if (asked > 0 && asked < steps)
            route->notes.push_back(fmt::format("the shortest route, {}, overrides the solution_length of {}",
                                               metres(steps), metres(asked)));
        if (maze_.waypoints > 0) route->notes.emplace_back("the length wins: the shortest route has no waypoints");
        return std::move(*route);
    }

    /// The first route of the right length that has both corridors; failing that, the first with the most.
    std::optional<Route> search(const std::vector<Approach>& approaches, double asked) {
        const auto corridors_of = [](const Route& route) {
            return std::ranges::count_if(route.corridors, [](const auto& corridor) { return corridor.has_value(); });
        };
        std::optional<Route> best;
        for (const Approach& approach : approaches) {
            const auto reserved = 2 - std::ranges::count(approach.gate_sides, 0);
            if (request_.stop.stop_requested() || (best && corridors_of(*best) >= reserved)) break;
            std::optional<Route> route = draw(approach, std::min<double>(asked, grid_.cell_count + 2));
            if (!route) continue;
            if (reserved == 0) range_.longest = std::max(range_.longest, count_of(route->cells) - 1);
            const bool fits = asked == 0 || std::abs(count_of(route->cells) - 1 - asked) <= 1 + 1e-9;
            if (fits && (!best || corridors_of(*route) > corridors_of(*best))) best = std::move(route);
        }
        return best;
    }

    Result<Route> plan_length(double asked) {
        const int cells = grid_.cell_count;
        std::optional<Route> route = search(asked > cells ? roomiest_approaches(cells) : all_approaches(cells), asked);
        if (request_.stop.stop_requested()) return cancelled();
        if (route && count_of(route->waypoints) < maze_.waypoints.value_or(0))
            route->notes.push_back(fmt::format("the length wins: the route has room for {} of the {} asked for",
                                               route->waypoints.size(), counted(*maze_.waypoints, "waypoint")));
        if (route) return std::move(*route);
        if (range_.longest == 0) return blocked_by_pins();
        return unmet(fmt::format("no route of {} was found: the shortest is {} and the longest found is {}{}",
                                 metres(asked), metres(range_.shortest), metres(range_.longest),
                                 request_.pins.empty() ? "" : ", given the pins"),
                     "Ask for a length in that range, or enlarge the outline")
            .at("maze.solution_length");
    }

    /// Aims at `asked` steps, and returns the route however near it came.
    std::optional<Route> draw(const Approach& approach, double asked) {
        const Seed seed = mix(request_.seed, static_cast<std::uint64_t>(approach.number));
        Random route_random(mix(seed, Stage::Route));
        std::optional<RouteDraft> draft = draft_route(request_, ends_, finder_, route_random);
        if (!draft) return std::nullopt;

        // Every route between two cells has the same parity, so one of these lengths is within a step of any other.
        const int drafted = draft->steps();
        range_.shortest = std::min(range_.shortest, drafted);
        const int slack = 2 * std::max(0, static_cast<int>(std::ceil((asked - drafted - 1) / 2)));
        const int steps = drafted + slack;

        Route route;
        for (const int turn : {0, 1}) {
            const int end = turn ^ (approach.number & 1);
            if (approach.gate_sides[end] != 0)
                route.corridors[end] =
                    take_corridor(request_, std::array{end == 0 ? ends_.start : ends_.finish}, approach.gate_sides[end],
                                  route.corridors[1 - end], draft->free, finder_);
        }
        if (approach.roams) {
            Random random(mix(seed, Stage::Waypoints));
            add_waypoints(*draft, maze_.waypoints.value_or(waypoints_for_length(steps, grid_.cell_count)),
                          steps - slack / 4, grid_, finder_, random);
        }
        for (const Stop& stop : draft->stops)
            if (stop.is_waypoint) route.waypoints.push_back(stop.cells[0]);

        Random detour_random(mix(seed, Stage::Detours));
        const int widest = approach.roams && steps < grid_.cell_count / 2 ? 4 : 1;
        route.cells = lengthen(*draft, steps, widest, grid_, detour_random);
        route.free = std::move(draft->free);
        return route;
    }

    /// An end whose corridor was not reserved gets one from the nearest route cell that can still reach the outline.
    void join_missing_corridors(Route& route) {
        for (const int end : {0, 1}) {
            std::optional<Corridor>& corridor = route.corridors[end];
            if (corridor) continue;
            CellPath from_end = route.cells;
            if (end == 1) std::ranges::reverse(from_end);
            corridor = take_corridor(request_, from_end, compass_sides, route.corridors[1 - end], route.free, finder_);
            if (corridor && corridor->cells[0] != from_end[0] && !request_.settings.border)
                route.notes.push_back(fmt::format("there is no room for a corridor to {}, so its gate leads to the "
                                                  "route at {}",
                                                  end == 0 ? "Start" : "Finish",
                                                  readable(grid_.box.cell_at(corridor->cells[0]))));
        }
    }

    const PlanRequest& request_;
    const MazeSettings& maze_;
    const CellGrid& grid_;
    RouteEnds ends_;
    PathFinder finder_;
    StepRange range_{any_distance, 0}; ///< Of the routes drawn so far.
};

} // namespace

Result<RouteEnds> find_ends(const MazeSettings& maze, const CellGrid& grid) {
    const auto find = [&](const Spot& spot, std::string_view name) -> Result<int> {
        const Cell cell = cell_containing(spot.point, grid.tile_size, spot.level);
        if (grid.contains(cell)) return grid.box.index_of(cell);
        return bad_input(fmt::format("{} ({:g}, {:g}) is in no cell: {} is not part of the district", name,
                                     spot.point.x, spot.point.y, readable(cell)),
                         "Move it to a cell whose centre is inside the outline and outside the holes")
            .at("maze." + lower_case(name))
            .at(cell);
    };
    const Result<int> start = find(maze.start, "Start");
    RETURN_IF_FAILED(start);
    const Result<int> finish = find(maze.finish, "Finish");
    RETURN_IF_FAILED(finish);
    if (*start == *finish)
        return bad_input(fmt::format("Start and Finish are in the same cell, {}", readable(grid.box.cell_at(*start))),
                         "Move them at least a tile apart")
            .at("maze.finish")
            .at(grid.box.cell_at(*start));
    return RouteEnds{*start, *finish};
}

Result<Route> plan_route(const PlanRequest& request) {
    const Result<RouteEnds> ends = find_ends(*request.settings.maze, request.grid);
    RETURN_IF_FAILED(ends);
    return RoutePlanner(request, *ends).plan();
}

Result<StepRange> find_route_range(const PlanRequest& request) {
    const Result<RouteEnds> ends = find_ends(*request.settings.maze, request.grid);
    RETURN_IF_FAILED(ends);
    return RoutePlanner(request, *ends).range();
}

} // namespace cityloom
