#include "core/district/maze/path_finder.hpp"

#include <cstdlib>

namespace cityloom {
namespace {

struct Front {
    int cell;
    int east; ///< What is left to go, in cells.
    int north;
    std::uint8_t entered_by;
};

/// The four sides, the one to try first coming last.
std::array<Side, 4> sides_by_preference(const Front& at, Random& random) {
    const Side across = at.east > 0 ? Side::East : Side::West;
    const Side along = at.north > 0 ? Side::North : Side::South;
    const Seed hash = random.next();
    const bool can_go_straight = at.entered_by == number_of(across) || at.entered_by == number_of(along);
    const bool across_first = can_go_straight && (hash & 1) != 0
                                  ? at.entered_by == number_of(across)
                                  : below(hash, std::abs(at.east) + std::abs(at.north)) < std::abs(at.east);
    const Side first = across_first ? across : along;
    const Side second = across_first ? along : across;
    return {opposite(first), opposite(second), second, first};
}

} // namespace

FreeCells all_cells_free(const CellGrid& grid) {
    FreeCells free(grid.size());
    std::ranges::transform(grid.ground, free.begin(), [](Ground ground) { return ground == Ground::Inside; });
    return free;
}

int manhattan(Cell a, Cell b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

void PathFinder::enter(int cell, std::uint8_t by) {
    entered_by_[cell] = by;
    visited_.push_back(cell);
}

CellPath PathFinder::path_to(int cell) const {
    CellPath path{cell};
    while (entered_by_[path.back()] != source) path.push_back(path.back() - grid_.strides[entered_by_[path.back()]]);
    std::ranges::reverse(path);
    return path;
}

void PathFinder::forget() {
    for (const int cell : visited_) entered_by_[cell] = unvisited;
    work_ += static_cast<std::int64_t>(visited_.size());
    visited_.clear();
}

// A* with the Manhattan distance. A step either keeps the estimate or adds two, so two stacks replace the heap.
std::optional<CellPath> PathFinder::between(int from, int to, const FreeCells& free, int most_steps, Random& random) {
    forget();
    const Cell start = grid_.box.cell_at(from);
    const Cell goal = grid_.box.cell_at(to);
    std::vector<Front> now{{from, goal.x - start.x, goal.y - start.y, source}};
    std::vector<Front> later;
    for (int estimate = manhattan(start, goal); estimate <= most_steps && !now.empty(); estimate += 2) {
        while (!now.empty()) {
            const Front at = now.back();
            now.pop_back();
            if (entered_by_[at.cell] != unvisited) continue;
            enter(at.cell, at.entered_by);
            if (at.cell == to) return path_to(to);
            for (const Side side : sides_by_preference(at, random)) {
                const int next = grid_.next(at.cell, side);
                if (entered_by_[next] != unvisited || (!free[next] && next != to)) continue;
                const Cell step = beside({}, side);
                const bool nearer = step.x * at.east + step.y * at.north > 0;
                (nearer ? now : later)
                    .push_back({next, at.east - step.x, at.north - step.y, static_cast<std::uint8_t>(side)});
            }
        }
        std::swap(now, later);
    }
    return std::nullopt;
}

std::optional<CellPath> PathFinder::to_nearest(std::span<const int> sources, const std::function<bool(int)>& goal,
                                               const FreeCells& free, int most_steps) {
    forget();
    for (const int first : sources) { // what one source has flooded in vain, the next need not flood again
        std::size_t head = visited_.size();
        enter(first, source);
        for (int steps = 0; steps <= most_steps && head < visited_.size(); ++steps) {
            for (const std::size_t end = visited_.size(); head < end; ++head) {
                const int cell = visited_[head];
                if (goal(cell)) return path_to(cell);
                for (const Side side : compass)
                    if (const int next = grid_.next(cell, side); free[next] && entered_by_[next] == unvisited)
                        enter(next, static_cast<std::uint8_t>(side));
            }
        }
    }
    return std::nullopt;
}

} // namespace cityloom
