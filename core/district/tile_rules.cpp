#include "core/district/tile_rules.hpp"

#include "core/base/maths.hpp"
#include "core/base/text.hpp"

#include <fmt/core.h>

#include <bit>

namespace cityloom {
namespace {

constexpr int demand_keys = 1 << 13;

wfc::Relation relation_of(EdgeRule rule) {
    return static_cast<wfc::Relation>(rule);
}

bool same_but_for_rotation(Sides a, Sides b) {
    for (int turns = 0; turns < 4; ++turns)
        if (((a << turns | a >> (4 - turns)) & compass_sides) == b) return true;
    return false;
}

/// What a tile that is open on these sides has, and what it is called.
std::pair<std::string_view, std::string_view> describe_shape(Sides open) {
    switch (std::popcount(open)) {
    case 0: return {"no street on any side", "a tile whose sockets all block"};
    case 1: return {"a street on one side only", "a dead end"};
    case 3: return {"a street on exactly three sides", "a T-junction"};
    case 4: return {"a street on all four sides", "a crossing"};
    default: break;
    }
    if (has(open, Side::East) == has(open, Side::West)) return {"a street on two opposite sides only", "a straight"};
    return {"a street on two adjacent sides only", "a corner"};
}

} // namespace

StreetShapes street_shapes_of(const VariantTable& table) {
    StreetShapes shapes;
    for (const wfc::VariantId variant : table.placeable().members())
        if (const Sides open = table.variants()[variant].open; open <= compass_sides) shapes.set(open);
    return shapes;
}

TileRules::TileRules(const CellGrid& grid, const StreetPlan& plan, const VariantTable& table,
                     std::span<const PinnedCell> pins)
    : grid_(grid), plan_(plan), table_(table), pins_(pins) {
    for (const PinnedCell& pin : pins) pin_at_[pin.cell] = &pin;
}

TileRules::Demand TileRules::demand_on(int cell) const {
    if (plan_.open.empty()) return {};
    const Sides open = plan_.open[cell];
    const Sides inner = grid_.sides_facing(cell, Ground::Inside);
    const int free_outward =
        plan_.free_outline && inner != compass_sides ? grid_.sides_facing(cell, Ground::Outside) : 0;
    const Role role = plan_.roles[cell];
    return {open, static_cast<Sides>(plan_.elsewhere == EdgeRule::Wall ? inner & ~open : 0),
            static_cast<Sides>(compass_sides & ~inner & ~open & ~free_outward),
            role == Role::Unreachable || (role == Role::Solid && !std::ranges::binary_search(plan_.facing_pins, cell))};
}

wfc::Edges TileRules::edges_of(const Demand& demand) {
    wfc::Edges edges = 0;
    for (const Side side : compass) {
        if (has(demand.open, side)) edges = wfc::with_relation(edges, side, relation_of(EdgeRule::Open));
        if (has(demand.walled, side)) edges = wfc::with_relation(edges, side, relation_of(EdgeRule::Wall));
    }
    return edges;
}

wfc::VariantSet TileRules::meeting(const Demand& demand) const {
    const wfc::VariantSet& everything = table_.all();
    if (plan_.open.empty()) return everything;
    wfc::VariantSet options = demand.solid ? table_.solid() : everything;
    for (const Side side : all_sides) {
        const wfc::VariantSet& open = table_.open_on(side);
        if (has(demand.open, side)) options &= open;
        if (has(demand.blocked, side) || side >= Side::Up) options -= open;
        if (has(demand.walled, side)) // a street may stay if some tile can put a barrier across it
            options -= open - table_.rules()->support(everything, opposite(side), relation_of(EdgeRule::Wall));
    }
    return options;
}

wfc::VariantSet TileRules::options_for(int cell) const {
    Demand demand = demand_on(cell);
    const auto pin = pin_at_.find(cell);
    if (pin == pin_at_.end()) return meeting(demand) & table_.placeable();
    demand.solid = plan_.roles[cell] == Role::Unreachable;
    return meeting(demand) & pin->second->options;
}

bool TileRules::admits(const PinnedCell& pin) const {
    wfc::VariantSet options = options_for(pin.cell);
    const wfc::Edges edges = edges_of(demand_on(pin.cell));
    for (const Side side : compass) {
        const int next = grid_.next(pin.cell, side);
        if (grid_.inside(next))
            options &= table_.rules()->support(options_for(next), opposite(side), wfc::relation_on(edges, side));
    }
    return !options.empty();
}

Result<wfc::Problem> TileRules::problem(Seed seed) const {
    wfc::Problem problem{table_.rules(),
                         grid_.box,
                         {wfc::VariantSet(count_of(table_.variants()))},
                         std::vector(grid_.size(), wfc::no_cell),
                         std::vector<wfc::Edges>(plan_.open.size()),
                         seed};
    const auto add_set = [&problem](wfc::VariantSet options) {
        problem.option_sets.push_back(std::move(options));
        return static_cast<std::uint16_t>(problem.option_sets.size() - 1);
    };
    for (const PinnedCell& pin : pins_) {
        problem.options[pin.cell] = add_set(options_for(pin.cell));
        if (problem.option_sets.back().empty()) return explain(pin);
        if (!problem.edges.empty()) problem.edges[pin.cell] = edges_of(demand_on(pin.cell));
    }

    std::vector<std::pair<std::uint16_t, wfc::Edges>> by_demand(demand_keys);
    for (int cell = 0; cell < grid_.size(); ++cell) {
        if (!grid_.inside(cell) || problem.options[cell] != wfc::no_cell) continue;
        const Demand demand = demand_on(cell);
        auto& [set, edges] = by_demand[demand.key()];
        if (set == wfc::no_cell) {
            set = add_set(options_for(cell));
            edges = edges_of(demand);
            if (problem.option_sets.back().empty()) return missing_piece(cell);
        }
        problem.options[cell] = set;
        if (!problem.edges.empty()) problem.edges[cell] = edges;
    }
    return problem;
}

Error TileRules::missing_piece(int cell) const {
    const Cell place = grid_.box.cell_at(cell);
    const Demand demand = demand_on(cell);
    const auto [streets, name] = describe_shape(demand.open);
    const auto turned_otherwise = [&](const Variant& variant) {
        return same_but_for_rotation(variant.open, demand.open);
    };
    const auto exactly = [&](const Variant& variant) { return variant.open == demand.open; };

    std::string lack = fmt::format("no prototype has {}", streets);
    std::string advice = fmt::format("Add {} to the kit", name);
    if (table_.placeable().empty()) {
        lack = "no prototype has a weight above 0";
        advice = "Raise a weight";
    } else if (!(demand.solid ? table_.solid() : table_.where(exactly)).empty()) {
        lack = demand.solid ? "no solid prototype has a weight above 0"
                            : fmt::format("no prototype with a weight above 0 has {}", streets);
        advice = "Raise its weight";
    } else if (demand.solid) {
        lack = "no prototype is solid";
        advice = "Add one whose sockets all block, and join no open socket";
    } else if (!table_.where(turned_otherwise).empty()) {
        lack = fmt::format("no prototype has {} when it is to lead {}", streets, readable_sides(demand.open));
        advice = fmt::format("Allow {} more rotations", name);
    }
    return unmet(fmt::format("{}, which cell {} needs", lack, readable(place)), advice).at("kit").at(place);
}

Error TileRules::explain(const PinnedCell& pin) const {
    const Cell place = grid_.box.cell_at(pin.cell);
    const Sides blocked = demand_on(pin.cell).blocked;
    const bool opens_outward = std::ranges::all_of(pin.options.members(), [&](wfc::VariantId variant) {
        return (table_.variants()[variant].open & blocked) != 0;
    });
    const std::string& name = table_.prototype_of(pin.options.members()[0]).name;
    const std::string reason = opens_outward        ? "its street would lead out of the district where no gate can be"
                               : plan_.open.empty() ? "its sockets do not join those around it"
                                                    : "no street plan was found that joins it to the tiles around it";
    return unmet(fmt::format("the pin of \"{}\" at {} cannot be kept: {}", name, readable(place), reason),
                 plan_.route.empty() || opens_outward
                     ? "Move, turn or remove it"
                     : "Move, turn or remove it, or raise solution_length or branch_depth so that the maze reaches it")
        .at(fmt::format("pins.{}", &pin - pins_.data()))
        .at(place);
}

Error TileRules::explain(const wfc::Failure& failure) const {
    if (failure.kind == wfc::FailureKind::Cancelled) return cancelled();
    std::vector<int> near{grid_.box.index_of(failure.cell)};
    for (const Side side : compass) near.push_back(grid_.next(near[0], side));
    for (const int cell : near)
        if (const auto pin = pin_at_.find(cell); pin != pin_at_.end()) return explain(*pin->second);
    const StreetShapes shapes = street_shapes_of(table_);
    for (const int cell : near)
        if (!plan_.open.empty() && grid_.inside(cell) && !shapes[plan_.open[cell]]) return missing_piece(cell);

    return unmet(fmt::format("no tile fits cell {}: {}", readable(failure.cell),
                             failure.kind == wfc::FailureKind::Impossible
                                 ? "the kit's sockets cannot fill the cells around it in any way"
                                 : "the search gave up after rolling back and solving the cells around it again"),
                 "Add prototypes or let more sockets join; stepping through the collapse in the editor shows what is "
                 "missing")
        .at("kit")
        .at(failure.cell);
}

} // namespace cityloom
