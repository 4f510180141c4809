#include "core/district/maze/loops.hpp"

#include "core/base/maths.hpp"
#include "core/district/maze/route_draft.hpp"

#include <fmt/core.h>

#include <bit>
#include <ranges>

namespace cityloom {
namespace {

bool in_main_maze(const MazeBoard& board, int cell) {
    return board.plan.roles[cell] == Role::Route || board.plan.roles[cell] == Role::Branch;
}

/// Walking distances from one cell, kept exact as ways open.
class Distances {
public:
    Distances(const MazeBoard& board, int source) : board_(board), steps_(board.grid.size(), any_distance) {
        lower(source, 0);
    }

    int operator[](int cell) const { return steps_[cell]; }

    /// How many cells have been updated, in all.
    std::int64_t work() const { return work_; }

    void opened(int a, int b) {
        lower(a, steps_[b] + 1);
        lower(b, steps_[a] + 1);
    }

private:
    void lower(int first, int steps) {
        if (steps >= steps_[first]) return;
        steps_[first] = steps;
        queue_.assign(1, first);
        for (std::size_t head = 0; head < queue_.size(); ++head) {
            const int cell = queue_[head];
            ++work_;
            for (const Side side : compass) {
                const int next = board_.grid.next(cell, side);
                if (!has(board_.plan.open[cell], side) || !in_main_maze(board_, next) ||
                    steps_[next] <= steps_[cell] + 1)
                    continue;
                steps_[next] = steps_[cell] + 1;
                queue_.push_back(next);
            }
        }
    }

    const MazeBoard& board_;
    std::vector<int> steps_;
    std::vector<int> queue_;
    std::int64_t work_ = 0;
};

/// A wall that could be opened. Lower sorts first.
struct Wall {
    std::uint64_t rank;
    int cell;
    Side side;

    auto operator<=>(const Wall&) const = default;
};

/// Walls that pins want open come first, then those that need no spare branch, then those that make a wide loop.
std::vector<Wall> ranked_walls(const MazeBoard& board, std::span<const Sprout> spare, const Distances& from_start,
                               const Distances& to_finish) {
    const CellGrid& grid = board.grid;
    const PinnedWays& pins = board.request.pins;
    std::vector<bool> is_spare(grid.size());
    for (const Sprout& sprout : spare) is_spare[sprout.cell] = true;
    const auto anchor = [&](int cell) { return (from_start[cell] - to_finish[cell]) / 2; };

    std::vector<Wall> walls;
    for (int cell = 0; cell < grid.size(); ++cell) {
        for (const Side side : {Side::East, Side::North}) {
            const int next = grid.next(cell, side);
            if (!in_main_maze(board, cell) || !in_main_maze(board, next) || has(board.plan.open[cell], side)) continue;
            if (board.plan.roles[cell] == Role::Route && board.plan.roles[next] == Role::Route) continue;
            const bool wanted = has(pins.ways(cell), side);
            if (!wanted && (pins.is_pinned(cell) || pins.is_pinned(next))) continue;
            const bool narrow = std::abs(anchor(cell) - anchor(next)) < 2;
            const std::uint64_t kind = wanted ? 0 : 1 + (is_spare[cell] || is_spare[next] ? 2 : 0) + (narrow ? 1 : 0);
            const Seed hash = mix(grid.hash(mix(board.request.seed, Stage::Loops), cell), only(side));
            walls.push_back({kind << 61 | hash >> 3, cell, side});
        }
    }
    std::ranges::sort(walls);
    return walls;
}

} // namespace

Result<> add_loops(MazeBoard& board, std::span<const Sprout> sprouts) {
    const MazeSettings& maze = *board.request.settings.maze;
    if (maze.loops == 0) return {};

    std::vector<Sprout> spare;
    const Growth filling{Role::Branch, maze.branch_depth, 1, mix(board.request.seed, Stage::Loops)};
    for (const Sprout& sprout : sprouts) board.grow(sprout, filling, spare);

    Distances from_start(board, board.plan.route.front());
    Distances to_finish(board, board.plan.route.back());
    const int route_steps = count_of(board.plan.route) - 1;
    // Keeping distances exact is dear in very deep branches. Past a limit, only ways that change none are opened: a
    // step outward from Start that does not lead back onto the route.
    const std::int64_t work_limit = 8LL * board.grid.cell_count + 2'000'000;
    const auto is_harmless = [&](int from, int to) {
        return from_start[to] == from_start[from] + 1 && board.plan.roles[to] != Role::Route;
    };
    int loops = 0;
    for (const Wall& wall : ranked_walls(board, spare, from_start, to_finish)) {
        if (loops == maze.loops) break;
        const int a = wall.cell;
        const int b = board.grid.next(a, wall.side);
        const bool exact = from_start.work() + to_finish.work() < work_limit;
        const bool safe = exact ? 1 + std::min(from_start[a] + to_finish[b], from_start[b] + to_finish[a]) > route_steps
                                : is_harmless(a, b) || is_harmless(b, a);
        if (!safe || !board.may_open(a, wall.side) || !board.may_open(b, opposite(wall.side))) continue;
        board.plan.open_way(board.grid, a, wall.side);
        if (exact) {
            from_start.opened(a, b);
            to_finish.opened(a, b);
        }
        ++loops;
    }
    if (loops < maze.loops)
        return unmet(fmt::format("there is room for {} loops, not {}, while the route stays the only shortest solution",
                                 loops, maze.loops),
                     fmt::format("Ask for at most {}, raise branch_depth, or leave more cells free", loops))
            .at("maze.loops");

    for (const Sprout& sprout : spare | std::views::reverse) // children first, so a whole unused branch goes
        if (std::has_single_bit(board.plan.open[sprout.cell])) board.release(sprout.cell);
    return {};
}

} // namespace cityloom
