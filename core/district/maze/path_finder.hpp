#pragma once

#include "core/district/street_plan.hpp"

#include <functional>

namespace cityloom {

/// For each place in the grid, whether a street may still be led through it.
using FreeCells = std::vector<std::uint8_t>;

FreeCells all_cells_free(const CellGrid& grid);
int manhattan(Cell a, Cell b);

/// Searches over free cells. A search costs only the cells that it touches, however large the grid.
class PathFinder {
public:
    explicit PathFinder(const CellGrid& grid) : grid_(grid), entered_by_(grid.size(), unvisited) {}

    /// A shortest path, ends included, which need not be free themselves. Among the shortest it is a random one that
    /// keeps near the straight line.
    std::optional<CellPath> between(int from, int to, const FreeCells& free, int most_steps, Random& random);

    /// A shortest path to a cell that is a `goal`, from the first of `sources` that has one.
    std::optional<CellPath> to_nearest(std::span<const int> sources, const std::function<bool(int)>& goal,
                                       const FreeCells& free, int most_steps);

    /// The cells visited by all searches so far.
    std::int64_t work() const { return work_; }

private:
    static constexpr std::uint8_t unvisited = 0xff;
    static constexpr std::uint8_t source = 0xfe;

    void enter(int cell, std::uint8_t by);
    CellPath path_to(int cell) const;
    void forget();

    const CellGrid& grid_;
    std::vector<std::uint8_t> entered_by_;
    std::vector<int> visited_;
    std::int64_t work_ = 0;
};

} // namespace cityloom
