#include "core/district/maze/maze_board.hpp"

#include "core/base/maths.hpp"

#include <bit>

namespace cityloom {

void MazeBoard::carve(const CellPath& path, Role role) {
    for (int i = 0; i < count_of(path); ++i) {
        if (plan.roles[path[i]] == Role::None) claim(path[i], role);
        if (i > 0) plan.open_way(grid, path[i], grid.side_towards(path[i], path[i - 1]));
    }
}

bool MazeBoard::may_open(int cell, Side side) const {
    const auto shape = static_cast<Sides>(plan.open[cell] | only(side));
    return std::popcount(shape) < 3 || request.shapes[shape];
}

void MazeBoard::grow(Sprout root, const Growth& growth, std::vector<Sprout>& grown) {
    struct Visit {
        Sprout at;
        Seed hash;
        int sides_tried;
        bool must_go_on;
    };
    if (root.depth >= growth.max_depth || request.pins.is_pinned(root.cell)) return;
    if (std::ranges::none_of(compass, [&](Side side) { return free[grid.next(root.cell, side)] != 0; })) return;

    std::vector<Visit> stack;
    stack.reserve(std::min(growth.max_depth, 16));
    stack.push_back({root, grid.hash(growth.seed, root.cell), 0, false});
    while (!stack.empty()) {
        Visit& visit = stack.back();
        if (visit.sides_tried == 4) {
            stack.pop_back();
            continue;
        }
        const int turns = (visit.hash & 4) != 0 ? visit.sides_tried : -visit.sides_tried;
        const Side side = turned(static_cast<Side>(visit.hash & 3), turns);
        ++visit.sides_tried;
        const Sprout next{grid.next(visit.at.cell, side), visit.at.depth + 1};
        if (!free[next.cell] || !may_open(visit.at.cell, side)) continue;
        if (!visit.must_go_on && fraction(mix(visit.hash, only(side))) >= growth.fork_chance) continue;

        visit.must_go_on = false;
        claim(next.cell, growth.role);
        plan.open_way(grid, visit.at.cell, side);
        grown.push_back(next);
        if (next.depth < growth.max_depth) stack.push_back({next, grid.hash(growth.seed, next.cell), 0, true});
    }
}

void MazeBoard::absorb_pins(Sprout root, const Growth& growth, std::vector<Sprout>& ports) {
    std::vector<Sprout> reached{root};
    for (std::size_t head = 0; head < reached.size(); ++head) {
        const Sprout at = reached[head];
        if (head > 0 && !request.pins.is_pinned(at.cell)) ports.push_back(at);
        for (const Side side : compass) {
            const int next = grid.next(at.cell, side);
            if (at.depth >= growth.max_depth || !has(request.pins.ways(at.cell), side) || !grid.inside(next) ||
                plan.roles[next] != Role::None)
                continue;
            carve({at.cell, next}, growth.role);
            reached.push_back({next, at.depth + 1});
        }
    }
}

std::optional<CellPath> MazeBoard::reach_from(const PinnedWays::Group& group, const std::function<bool(int)>& goal,
                                              int max_depth, PathFinder& finder) const {
    constexpr int most_ports_tried = 16;
    std::optional<CellPath> best;
    for (const int port : std::span(group.ports).first(std::min(count_of(group.ports), most_ports_tried))) {
        const int spare_depth = max_depth - request.pins.spread_from(port, grid).back().steps;
        std::optional<CellPath> path = finder.to_nearest(std::array{port}, goal, free, spare_depth);
        if (path && (!best || path->size() < best->size())) best = std::move(path);
    }
    return best;
}

} // namespace cityloom
