#include "tests/support/promises.hpp"

#include "core/base/maths.hpp"
#include "core/base/text.hpp"

#include <bit>
#include <map>
#include <ranges>

namespace cityloom::test {
namespace {

using Steps = std::map<int, int>;

class Judge {
public:
    Judge(const DistrictSettings& settings, const District& district)
        : settings_(settings), district_(district), grid_(district.grid), roles_(district.plan.roles) {
        district.for_each_tile([this](Cell, int cell) { cells_.push_back(cell); });
    }

    std::vector<std::string> verdict() {
        if (std::ranges::any_of(cells_, [this](int cell) { return district_.tiles[cell] == wfc::undecided; }))
            return {"a cell is empty"};
        ways_ = open_ways(district_);
        judge_tiles();
        if (settings_.mode == Mode::Mockup) return broken_;
        judge_rim();
        if (settings_.mode == Mode::Connected)
            judge_network();
        else
            judge_maze();
        return broken_;
    }

private:
    void expect(bool kept, std::string_view promise, int cell = 0) {
        if (!kept && broken_.size() < 8)
            broken_.push_back(std::string(promise) + ", at " + readable(grid_.box.cell_at(cell)));
    }

    Steps steps_from(const std::vector<int>& sources, bool through_walls = false) const {
        Steps steps;
        for (const int source : sources) steps[source] = 0;
        std::vector<int> queue = sources;
        for (std::size_t head = 0; head < queue.size(); ++head)
            for (const Side side : compass)
                if (const int cell = queue[head], next = grid_.next(cell, side);
                    grid_.inside(next) && (through_walls || has(ways_[cell], side)) &&
                    steps.try_emplace(next, steps[cell] + 1).second)
                    queue.push_back(next);
        return steps;
    }

    int gates_at(int cell) const {
        return std::popcount(static_cast<Sides>(ways_[cell] & ~grid_.sides_facing(cell, Ground::Inside)));
    }
    bool is_solid(int cell) const { return district_.table->solid().contains(district_.tiles[cell]); }
    bool is_pinned(int cell) const {
        return std::ranges::count(settings_.pins, grid_.box.cell_at(cell), &Pin::cell) > 0;
    }

    /// The gates and the independent cycles of a connected piece.
    std::pair<int, int> shape_of(const Steps& piece) const {
        int gates = 0;
        int ends = 0;
        for (const auto& [cell, steps] : piece) {
            gates += gates_at(cell);
            ends += std::popcount(ways_[cell]) - gates_at(cell);
        }
        return {gates, ends / 2 - count_of(piece) + 1};
    }

    void judge_tiles() {
        const VariantTable& table = *district_.table;
        for (const int cell : cells_) {
            for (const Side side : {Side::East, Side::North, Side::Up}) {
                if (!grid_.contains(beside(grid_.box.cell_at(cell), side))) continue;
                expect(table.joins(district_.variant_at(cell).sockets[number_of(side)],
                                   district_.variant_at(grid_.next(cell, side)).sockets[number_of(opposite(side))]),
                       "sockets join", cell);
            }
        }
        for (const Pin& pin : settings_.pins) {
            const int cell = grid_.box.index_of(pin.cell);
            const int rotation = district_.variant_at(cell).rotation;
            expect(table.prototype_of(district_.tiles[cell]).name == pin.prototype &&
                       pin.rotation.value_or(rotation) == rotation,
                   "a pin is kept", cell);
        }
    }

    void judge_rim() {
        int gates = 0;
        for (const int cell : cells_) {
            gates += gates_at(cell);
            expect((ways_[cell] & grid_.sides_facing(cell, Ground::Hole)) == 0, "holes get no gates", cell);
            expect(roles_[cell] != Role::Unreachable || is_solid(cell), "an unreachable cell is solid", cell);
        }
        expect(std::ranges::count(roles_, Role::Unreachable) == settings_.unreachable,
               "the unreachable cells are as many as asked");
        expect(gates == count_of(district_.gates) && (gates == 0) == settings_.border,
               "an open district has gates, and lists them");
    }

    void judge_network() {
        std::vector<int> streets;
        std::ranges::copy_if(cells_, std::back_inserter(streets),
                             [this](int cell) { return roles_[cell] != Role::Unreachable; });
        expect(steps_from({streets.front()}).size() == streets.size(), "the streets are one network");
    }

    void judge_length(int start, int finish) {
        const MazeSettings& maze = *settings_.maze;
        const int steps = count_of(district_.plan.route) - 1;
        const double asked = maze.waypoints == 0 ? 0 : maze.solution_length.value_or(0) / grid_.tile_size;
        if (const int shortest = steps_from({start}, true).at(finish); asked > shortest)
            expect(std::abs(steps - asked) <= 1 + 1e-9, "the length is within one tile");
        else
            expect(steps == shortest || !settings_.pins.empty(), "the route is the shortest");
        expect(count_of(district_.plan.waypoints) <= maze.waypoints.value_or(steps),
               "there are at most the waypoints asked for");
        for (const int cell : district_.plan.waypoints)
            expect(roles_[cell] == Role::Route, "a waypoint is on the route", cell);
    }

    void judge_maze() {
        const MazeSettings& maze = *settings_.maze;
        const CellPath& route = district_.plan.route;
        const int start = grid_.box.index_of(cell_containing(maze.start.point, grid_.tile_size));
        const int finish = grid_.box.index_of(cell_containing(maze.finish.point, grid_.tile_size));
        Steps main = steps_from({start});
        Steps back = steps_from({finish});
        expect(route.front() == start && route.back() == finish && main.contains(finish),
               "the route leads from Start to Finish");
        if (!broken_.empty()) return;
        for (int i = 0; i < count_of(route); ++i)
            expect(main[route[i]] == i && back[route[i]] == count_of(route) - 1 - i, "the route has no shortcut",
                   route[i]);
        judge_length(start, finish);

        for (const auto& [cell, depth] : steps_from(route)) {
            expect((depth == 0) == (roles_[cell] == Role::Route), "the route's cells have its role", cell);
            expect(depth == 0 || main[cell] + back[cell] > main[finish], "no second way is as short", cell);
            if (roles_[cell] == Role::Access)
                expect(!settings_.border && std::popcount(ways_[cell]) == 2, "a corridor is unbranched", cell);
            else if (depth > 0)
                expect(roles_[cell] == Role::Branch && depth <= maze.branch_depth && gates_at(cell) == 0,
                       "a branch keeps to its depth", cell);
        }
        expect(shape_of(main) == std::pair{settings_.border ? 0 : 2, maze.loops},
               "the main maze has its gates and loops");
        judge_rest(std::move(main));
    }

    void judge_rest(Steps judged) {
        for (const int cell : cells_) {
            if (judged.contains(cell) || roles_[cell] == Role::Unreachable ||
                (is_pinned(cell) && roles_[cell] == Role::Solid))
                continue;
            if (settings_.border) {
                expect(roles_[cell] == Role::Solid && ways_[cell] == 0 && (is_solid(cell) || !settings_.pins.empty()),
                       "the rest is solid", cell);
                continue;
            }
            Steps piece = steps_from({cell});
            std::vector<int> gates;
            bool touches_outline = false;
            for (const auto& [member, steps] : piece) {
                expect(roles_[member] == Role::Secondary, "the rest is secondary", member);
                if (gates_at(member) > 0) gates.push_back(member);
                touches_outline = touches_outline || grid_.sides_facing(member, Ground::Outside) != 0;
            }
            expect(shape_of(piece) == std::pair{touches_outline ? 1 : 0, 0},
                   "a secondary maze is a tree, with a gate if on the outline", cell);
            const auto is_shallow_from = [&](int root) {
                return std::ranges::max(steps_from({root}) | std::views::values) <= settings_.maze->secondary_depth;
            };
            expect(gates.empty() ? std::ranges::any_of(piece | std::views::keys, is_shallow_from)
                                 : is_shallow_from(gates[0]),
                   "a secondary maze keeps to its depth", cell);
            judged.merge(piece);
        }
    }

    const DistrictSettings& settings_;
    const District& district_;
    const CellGrid& grid_;
    const std::vector<Role>& roles_;
    std::vector<int> cells_;
    std::vector<Sides> ways_;
    std::vector<std::string> broken_;
};

} // namespace

std::vector<Sides> open_ways(const District& district) {
    std::vector<Sides> ways(district.grid.size());
    district.for_each_tile([&](Cell, int cell) {
        for (const Side side : compass)
            if (district.is_open(cell, side)) ways[cell] |= only(side);
    });
    return ways;
}

std::vector<std::string> broken_promises(const DistrictSettings& settings, const District& district) {
    return Judge(settings, district).verdict();
}

} // namespace cityloom::test
