#include "core/district/maze/route_draft.hpp"

#include "core/base/maths.hpp"
#include "core/district/pins.hpp"

namespace cityloom {
namespace {

using Group = PinnedWays::Group;

/// Ordering them takes quadratic time. Any more are left for branches to reach.
constexpr std::size_t most_visits = 2'000;

CellPath way_through(const PlanRequest& request, int from, int to) {
    const auto reached = request.pins.spread_from(to, request.grid);
    CellPath path{from};
    for (auto at = reached.rbegin(); path.back() != to; ++at)
        if (at->cell == path.back()) path.push_back(at->from);
    return path;
}

/// The groups that the route must visit between its ends, each put where it adds the least.
std::vector<const Group*> order_visits(const PlanRequest& request, RouteEnds ends, Random& random) {
    const CellGrid& grid = request.grid;
    const PinnedWays& pins = request.pins;
    const auto has_gate = [&](int cell) { return (pins.ways(cell) & grid.sides_facing(cell, Ground::Outside)) != 0; };
    std::vector<const Group*> groups;
    for (const Group& group : pins.groups())
        if (request.visit_pins && !group.ports.empty() && &group != pins.group_of(ends.start) &&
            &group != pins.group_of(ends.finish) && std::ranges::none_of(group.cells, has_gate))
            groups.push_back(&group);
    random.shuffle(groups);
    groups.resize(std::min(groups.size(), most_visits));

    std::vector<const Group*> order;
    std::vector<Cell> places{grid.box.cell_at(ends.start), grid.box.cell_at(ends.finish)};
    for (const Group* group : groups) {
        const Cell place = grid.box.cell_at(group->cells[0]);
        std::pair best{any_distance, 0};
        for (int i = 0; i + 1 < count_of(places); ++i)
            best = std::min(best, {manhattan(places[i], place) + manhattan(place, places[i + 1]) -
                                       manhattan(places[i], places[i + 1]),
                                   i});
        places.insert(places.begin() + best.second + 1, place);
        order.insert(order.begin() + best.second, group);
    }
    return order;
}

/// A port near `target`, other than `used` if there is another. A little noise lets later attempts try the others.
int choose_port(const Group& group, int target, int used, const CellGrid& grid, Random& random) {
    std::tuple best{true, any_distance, used};
    for (const int port : group.ports)
        best = std::min(
            best, {port == used, manhattan(grid.box.cell_at(port), grid.box.cell_at(target)) + random.below(4), port});
    return std::get<2>(best);
}

std::vector<Stop> choose_stops(const PlanRequest& request, RouteEnds ends, Random& random) {
    const Group* first = request.pins.group_of(ends.start);
    const Group* last = request.pins.group_of(ends.finish);
    if (first && first == last) return {{way_through(request, ends.start, ends.finish)}};

    const std::vector<const Group*> visits = order_visits(request, ends, random);
    const auto next_target = [&](int visit) {
        return visit < count_of(visits) ? visits[visit]->cells[0] : ends.finish;
    };
    const auto port = [&](const Group* group, int end, int target) {
        if (!group || (!request.pins.is_pinned(end) && random.chance(0.5))) return end;
        return choose_port(*group, target, end, request.grid, random);
    };

    std::vector<Stop> stops{{way_through(request, ends.start, port(first, ends.start, next_target(0)))}};
    for (int visit = 0; visit < count_of(visits); ++visit) {
        const int entry = choose_port(*visits[visit], stops.back().cells.back(), -1, request.grid, random);
        const int exit = choose_port(*visits[visit], next_target(visit + 1), entry, request.grid, random);
        stops.push_back({way_through(request, entry, exit)});
    }
    stops.push_back({way_through(request, port(last, ends.finish, stops.back().cells.back()), ends.finish)});
    return stops;
}

} // namespace

CellPath RouteDraft::cells() const {
    CellPath path;
    for (int i = 0; i < count_of(stops); ++i) {
        path.insert(path.end(), stops[i].cells.begin(), stops[i].cells.end());
        if (i < count_of(legs)) path.insert(path.end(), legs[i].begin() + 1, legs[i].end() - 1);
    }
    return path;
}

int RouteDraft::steps() const {
    int total = 0;
    for (const Stop& stop : stops) total += count_of(stop.cells) - 1;
    for (const CellPath& leg : legs) total += count_of(leg) - 1;
    return total;
}

void RouteDraft::set_free(const CellPath& leg, bool is_free) {
    for (int i = 1; i + 1 < count_of(leg); ++i) free[leg[i]] = is_free ? 1 : 0;
}

FreeCells cells_free_of_pins(const PlanRequest& request) {
    FreeCells free = all_cells_free(request.grid);
    for (const int cell : request.pins.pinned()) free[cell] = 0;
    for (const Group& group : request.pins.groups())
        for (const int port : group.ports) free[port] = 0;
    return free;
}

std::optional<RouteDraft> draft_route(const PlanRequest& request, RouteEnds ends, PathFinder& finder, Random& random) {
    RouteDraft draft{cells_free_of_pins(request), choose_stops(request, ends, random)};
    draft.free[ends.start] = draft.free[ends.finish] = 0;
    const auto connect = [&](const Stop& from, const Stop& to) -> std::optional<CellPath> {
        // A pinned cell at a stop's end is a Start or a Finish with no way out.
        if (request.pins.is_pinned(from.cells.back()) || request.pins.is_pinned(to.cells.front())) return std::nullopt;
        return finder.between(from.cells.back(), to.cells.front(), draft.free, any_distance, random);
    };
    const std::int64_t work_limit = finder.work() + 4LL * request.grid.cell_count + 200'000;
    while (draft.legs.size() + 1 < draft.stops.size()) {
        const auto here = draft.stops.begin() + count_of(draft.legs);
        if (std::optional<CellPath> leg = connect(here[0], here[1])) {
            draft.set_free(*leg, false);
            draft.legs.push_back(std::move(*leg));
            continue;
        }
        // Earlier legs have walled in the next visit, or this one. It is dropped, and left for a branch to reach.
        if (finder.work() > work_limit) return std::nullopt;
        if (here + 2 != draft.stops.end() && (draft.legs.empty() || connect(here[0], draft.stops.back()))) {
            draft.stops.erase(here + 1);
        } else if (!draft.legs.empty()) {
            draft.stops.erase(here);
            draft.set_free(draft.legs.back(), true);
            draft.legs.pop_back();
        } else {
            return std::nullopt;
        }
    }
    return draft;
}

} // namespace cityloom
