#include "core/district/maze/maze.hpp"

#include "core/base/maths.hpp"
#include "core/district/maze/loops.hpp"
#include "core/district/maze/route.hpp"
#include "core/district/maze/secondary.hpp"
#include "core/district/network.hpp"

namespace cityloom {
namespace {

/// Joins pinned streets to the route as branches, where they are within reach. Appends the cells that may sprout.
void join_pinned_streets(MazeBoard& board, const Growth& growth, std::vector<Sprout>& sprouts) {
    const PinnedWays& pins = board.request.pins;
    if (pins.groups().empty()) return;
    for (const int cell : board.plan.route)
        if (pins.ways(cell) != 0) board.absorb_pins({cell, 0}, growth, sprouts);

    const auto route_beside = [&](int cell) -> std::optional<int> {
        for (const Side side : compass)
            if (const int next = board.grid.next(cell, side);
                board.plan.roles[next] == Role::Route && !pins.is_pinned(next))
                return next;
        return std::nullopt;
    };
    const auto is_taken_or_gate = [&](int cell) {
        return board.plan.roles[cell] != Role::None ||
               (pins.ways(cell) & board.grid.sides_facing(cell, Ground::Outside)) != 0;
    };
    PathFinder finder(board.grid);
    for (const PinnedWays::Group& group : pins.groups()) {
        if (std::ranges::any_of(group.cells, is_taken_or_gate)) continue;
        auto path = board.reach_from(
            group, [&](int cell) { return route_beside(cell).has_value(); }, growth.max_depth - 1, finder);
        if (!path) continue;
        path->push_back(*route_beside(path->back()));
        board.carve(*path, Role::Branch);
        board.absorb_pins({path->front(), count_of(*path) - 1}, growth, sprouts);
    }
}

/// Makes up to `count` of the free cells unreachable, and returns how many.
int scatter_unreachable(MazeBoard& board, int count) {
    if (count == 0) return 0;
    const Seed seed = mix(board.request.seed, Stage::Unreachable);
    std::vector<std::uint64_t> ranked; // a hash above, the cell below
    for (int cell = 0; cell < board.grid.size(); ++cell)
        if (board.free[cell] && !std::ranges::binary_search(board.plan.facing_pins, cell))
            ranked.push_back(board.grid.hash(seed, cell) << 32 | static_cast<std::uint64_t>(cell));
    count = std::min(count, count_of(ranked));
    std::ranges::nth_element(ranked, ranked.begin() + count);
    for (const std::uint64_t entry : std::span(ranked).first(count))
        board.claim(static_cast<int>(entry & 0xffffffff), Role::Unreachable);
    return count;
}

void remove_corridors(MazeBoard& board, const Corridors& corridors) {
    std::ranges::fill(board.free, 0);
    for (const std::optional<Corridor>& corridor : corridors) {
        if (!corridor) continue;
        board.plan.open[corridor->cells.back()] &= static_cast<Sides>(~only(corridor->gate));
        for (const int cell : std::span(corridor->cells).subspan(1)) board.release(cell);
    }
}

} // namespace

Result<StreetPlan> plan_maze(const PlanRequest& request) {
    const CellGrid& grid = request.grid;
    const DistrictSettings& settings = request.settings;
    Result<Route> route = plan_route(request);
    RETURN_IF_FAILED(route);
    if (!settings.border && (!route->corridors[0] || !route->corridors[1])) return no_place_for_gate();

    MazeBoard board{request, grid, StreetPlan::blank(grid, EdgeRule::Wall), std::move(route->free)};
    StreetPlan& plan = board.plan;
    plan.facing_pins = request.pins.facing();
    plan.route = std::move(route->cells);
    plan.waypoints = std::move(route->waypoints);
    plan.notes = std::move(route->notes);
    board.carve(plan.route, Role::Route);

    // A closed district has its corridors too until the main maze is done, so that it gets the same one.
    for (const std::optional<Corridor>& corridor : route->corridors) {
        if (!corridor) continue;
        board.carve(corridor->cells, Role::Access);
        plan.open_way(grid, corridor->cells.back(), corridor->gate);
    }

    const Growth growth{Role::Branch, settings.maze->branch_depth, settings.maze->branch_density,
                        mix(request.seed, Stage::Branches)};
    std::vector<Sprout> sprouts;
    join_pinned_streets(board, growth, sprouts);
    int unreachable = scatter_unreachable(board, settings.unreachable);
    for (const int cell : plan.route) sprouts.push_back({cell, 0});
    for (int root = 0, roots = count_of(sprouts); root < roots; ++root) board.grow(sprouts[root], growth, sprouts);
    const Result<> looped = add_loops(board, sprouts);

    if (settings.border) {
        remove_corridors(board, route->corridors);
        unreachable += scatter_unreachable(board, settings.unreachable - unreachable);
    } else {
        add_secondary_mazes(board);
    }
    if (unreachable < settings.unreachable) return too_many_unreachable(settings.unreachable, unreachable);
    RETURN_IF_FAILED(looped);
    for (int cell = 0; cell < grid.size(); ++cell)
        if (grid.inside(cell) && plan.roles[cell] == Role::None) plan.roles[cell] = Role::Solid;
    return std::move(plan);
}

} // namespace cityloom
