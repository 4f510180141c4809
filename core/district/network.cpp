#include "core/district/network.hpp"

#include "core/base/maths.hpp"
#include "core/base/text.hpp"
#include "core/district/pins.hpp"

#include <fmt/core.h>

#include <bit>
#include <queue>
#include <ranges>

namespace cityloom {
namespace {

/// Union-find over cells.
class Pieces {
public:
    explicit Pieces(int size) : parents_(size) { std::ranges::copy(std::views::iota(0, size), parents_.begin()); }

    int root_of(int cell) {
        while (parents_[cell] != cell) cell = parents_[cell] = parents_[parents_[cell]];
        return cell;
    }

    /// Returns whether they were apart.
    bool join(int a, int b) {
        a = root_of(a);
        b = root_of(b);
        parents_[std::max(a, b)] = std::min(a, b);
        return a != b;
    }

private:
    std::vector<int> parents_;
};

constexpr int edge_ranks = 8;

/// Edges in runs along a row or column share a rank, so that streets go straight for a while. A rank depends on the
/// place alone, so the tree changes little far from an edit.
int rank_of(Seed seed, Cell cell, Side side) {
    const int line = side == Side::East ? cell.y : cell.x;
    const int along = side == Side::East ? cell.x : cell.y;
    return below(mix(seed, Cell{(along + line * 3) >> 1, line, number_of(side)}), edge_ranks);
}

/// Kruskal's algorithm, with the pinned streets first.
Result<> span_streets(const PlanRequest& request, StreetPlan& plan) {
    const CellGrid& grid = request.grid;
    Pieces pieces(grid.size());
    std::vector<Role> joinable = plan.roles;
    for (const int cell : request.pins.pinned()) {
        joinable[cell] = Role::None;
        for (const Side side : compass) {
            if (!has(request.pins.ways(cell), side) || !grid.inside(grid.next(cell, side))) continue;
            plan.open_way(grid, cell, side);
            pieces.join(cell, grid.next(cell, side));
        }
    }

    const Seed seed = mix(request.seed, Stage::Network);
    std::array<std::vector<int>, edge_ranks> ranked; // twice the cell, plus one for its north edge
    int cell = 0;
    grid.box.for_each([&](Cell place) {
        for (const Side side : {Side::East, Side::North})
            if (joinable[cell] == Role::Street && joinable[grid.next(cell, side)] == Role::Street)
                ranked[rank_of(seed, place, side)].push_back(2 * cell + number_of(side));
        ++cell;
    });
    for (const std::vector<int>& edges : ranked) {
        for (const int edge : edges) {
            const auto side = static_cast<Side>(edge & 1);
            if (pieces.join(edge / 2, grid.next(edge / 2, side))) plan.open_way(grid, edge / 2, side);
        }
    }

    std::vector<int> roots;
    for (cell = 0; cell < grid.size(); ++cell)
        if (plan.roles[cell] == Role::Street && pieces.root_of(cell) == cell) roots.push_back(cell);
    if (roots.size() <= 1) return {};
    const Cell apart = grid.box.cell_at(roots[1]);
    const bool by_pins = !request.pins.empty();
    return unmet(fmt::format("the {} {} that no street can connect: {} is cut off from {}",
                             by_pins ? "pins part the cells into" : "outline's cells fall into",
                             counted(count_of(roots), "piece"), readable(apart), readable(grid.box.cell_at(roots[0]))),
                 by_pins ? "Move, turn or remove a pin" : "Widen the outline where it is under a cell across")
        .at(by_pins ? "pins" : "outline")
        .at(apart);
}

/// Returns the gate's cell.
Result<int> open_gate(const PlanRequest& request, StreetPlan& plan) {
    const CellGrid& grid = request.grid;
    std::optional<std::tuple<Seed, int, Sides>> best;
    for (int cell = 0; cell < grid.size(); ++cell) {
        if (plan.roles[cell] != Role::Street) continue;
        Sides sides = grid.sides_facing(cell, Ground::Outside);
        if (sides != 0 && request.pins.is_pinned(cell)) sides &= request.pins.ways(cell);
        if (sides == 0) continue;
        const std::tuple candidate{grid.hash(mix(request.seed, Stage::Gates), cell), cell, sides};
        if (!best || candidate < *best) best = candidate;
    }
    if (!best) return no_place_for_gate();
    const auto [hash, cell, sides] = *best;
    plan.open_way(grid, cell, pick_side(sides, hash));
    return cell;
}

/// Only ever takes a leaf of the tree, which cannot cut it.
Result<> make_unreachable(const PlanRequest& request, StreetPlan& plan, int gate) {
    const CellGrid& grid = request.grid;
    const int wanted = request.settings.unreachable;
    int made = count_of(request.pins.solid());
    if (made > wanted)
        return unmet(fmt::format("{} pinned solid, and in a connected district each counts as unreachable",
                                 made == 1 ? "1 cell is" : counted(made, "cell") + " are"),
                     fmt::format("Raise unreachable to at least {}", made))
            .at("unreachable");
    if (made == wanted) return {};

    using Leaf = std::pair<Seed, int>;
    std::priority_queue<Leaf> leaves;
    const auto offer = [&](int cell) {
        if (plan.roles[cell] == Role::Street && std::has_single_bit(plan.open[cell]) && cell != gate &&
            !request.pins.is_pinned(cell) && !std::ranges::binary_search(plan.facing_pins, cell))
            leaves.emplace(grid.hash(mix(request.seed, Stage::Unreachable), cell), cell);
    };
    for (int cell = 0; cell < grid.size(); ++cell) offer(cell);

    constexpr int smallest_network = 2;
    for (; made < wanted && !leaves.empty() && grid.cell_count - made > smallest_network; ++made) {
        const int cell = leaves.top().second;
        leaves.pop();
        const int stem = grid.next(cell, pick_side(plan.open[cell], 0));
        plan.close_ways(grid, cell);
        plan.roles[cell] = Role::Unreachable;
        offer(stem);
    }
    if (made < wanted) return too_many_unreachable(wanted, made);
    return {};
}

} // namespace

Error too_many_unreachable(int asked, int that_fit) {
    return unmet(fmt::format("there is room for {} unreachable cells, not {}", that_fit, asked),
                 fmt::format("Ask for at most {}, or enlarge the outline", that_fit))
        .at("unreachable");
}

Error no_place_for_gate() {
    return unmet("the streets have no way out to the outline for a gate, and holes get no gates",
                 "Move a hole or pin off the outline, or close the border")
        .at("border");
}

Result<StreetPlan> plan_network(const PlanRequest& request) {
    const CellGrid& grid = request.grid;
    StreetPlan plan = StreetPlan::blank(grid, EdgeRule::Free);
    plan.free_outline = !request.settings.border;
    plan.facing_pins = request.pins.facing();
    for (int cell = 0; cell < grid.size(); ++cell)
        if (grid.inside(cell)) plan.roles[cell] = Role::Street;
    for (const int cell : request.pins.solid()) plan.roles[cell] = Role::Unreachable;

    RETURN_IF_FAILED(span_streets(request, plan));
    const Result<int> gate = request.settings.border ? Result<int>(-1) : open_gate(request, plan);
    RETURN_IF_FAILED(gate);
    RETURN_IF_FAILED(make_unreachable(request, plan, *gate));
    return plan;
}

} // namespace cityloom
