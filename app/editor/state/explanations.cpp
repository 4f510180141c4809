#include "app/editor/state/explanations.hpp"

#include "core/base/maths.hpp"
#include "core/base/text.hpp"

#include <fmt/core.h>

#include <set>

namespace cityloom::editor {
namespace {

using wfc::EventKind;

std::string sockets_on(const VariantTable& table, const std::vector<int>& variants, Side side) {
    std::set<std::string> names;
    for (const int variant : variants) {
        const int socket = table.variants()[variant].sockets[number_of(side)];
        names.insert(socket == no_socket ? "no socket" : '"' + table.kit().sockets[socket].name + '"');
    }
    return listed(std::vector(names.begin(), names.end()), "or");
}

std::vector<int> as_ints(const wfc::VariantSet& set) {
    const std::vector<wfc::VariantId> members = set.members();
    return {members.begin(), members.end()};
}

std::string reason_for(const wfc::Removal& removal, const std::vector<int>& lost, const VariantTable& table,
                       EdgeRule rule, Cell cell) {
    if (removal.kind == EventKind::Collapse) return "The cell was collapsed, and the weighted pick fell on another.";
    if (removal.kind == EventKind::Rollback) return "It was picked, led to a contradiction, and was rolled back.";
    const std::string_view how = rule == EdgeRule::Wall   ? "across the plan's wall"
                                 : rule == EdgeRule::Open ? "along the plan's street"
                                                          : "there";
    return fmt::format("The neighbour {}, {}, could only show {}, which {} cannot meet {}.",
                       removal.side >= Side::Up ? (removal.side == Side::Up ? "above" : "below")
                                                : fmt::format("to the {}", name_of(removal.side)),
                       readable(beside(cell, removal.side)),
                       sockets_on(table, as_ints(removal.neighbour_options), opposite(removal.side)),
                       sockets_on(table, lost, removal.side), how);
}

std::string reason_in_plan(const District& district, int cell) {
    if (std::ranges::count(district.pins, cell, &PinnedCell::cell) > 0) return "The cell is pinned.";
    const Role role = district.plan.roles[cell];
    if (role == Role::Solid || role == Role::Unreachable) return "The plan makes the cell solid.";
    const Sides open = district.plan.open.empty() ? Sides{0} : district.plan.open[cell];
    const std::string streets = open == 0 ? "no street" : "streets to the " + readable_sides(open);
    return fmt::format("The plan has {} here, and {}.", streets,
                       district.plan.elsewhere == EdgeRule::Wall ? "walls elsewhere"
                                                                 : "none out of the district but at gates");
}

std::string describe_solver_step(const wfc::Playback& playback, const VariantTable& table) {
    const wfc::Event step = *playback.last_step();
    const std::string cell = readable(step.cell);
    const std::string neighbour = readable(beside(step.cell, step.side));
    switch (step.kind) {
    case EventKind::Collapse: return fmt::format("{} collapses to {}", cell, table.describe(step.variant));
    case EventKind::Narrow:
        return fmt::format("{} narrows {} to {}", neighbour, cell, counted(playback.option_count(step.cell), "option"));
    case EventKind::Contradiction: return fmt::format("Contradiction: {} leaves {} no option", neighbour, cell);
    case EventKind::Rollback: return fmt::format("Rollback: {} is struck from {}", table.describe(step.variant), cell);
    default: break;
    }
    return fmt::format("The block at {} is {}", readable(playback.pass()->core.min),
                       playback.pass()->repair > 0 ? "cleared, to be solved again" : "given its starting options");
}

} // namespace

std::string describe_last_step(const Timeline& timeline) {
    if (!timeline.details() || timeline.position() == 0) return "The outline, before any step";
    const District& district = *timeline.details()->district;
    if (timeline.phase() == Phase::Cells) return "The outline holds " + counted(district.grid.cell_count, "cell");
    if (timeline.phase() == Phase::Collapse) return describe_solver_step(*timeline.playback(), *district.table);
    const int cell = timeline.planned().back();
    return fmt::format("{} is planned as {}", readable(district.grid.box.cell_at(cell)),
                       timeline.phase() == Phase::Waypoints ? "a waypoint" : name_of(district.plan.roles[cell]));
}

CellStory tell_story(const District& district, const wfc::Playback& playback, Cell cell) {
    const VariantTable& table = *district.table;
    const wfc::Problem& problem = playback.trace().problem();
    CellStory story;

    double total = 0;
    const std::vector<int> left = as_ints(playback.options(cell));
    for (const int variant : left) total += table.rules()->weights()[variant];
    for (const int variant : left) story.options.push_back({variant, table.rules()->weights()[variant] / total});
    std::ranges::stable_sort(story.options, std::greater{}, &Option::probability);

    std::map<wfc::StepNumber, std::pair<wfc::Removal, std::vector<int>>, std::greater<>> by_step;
    for (const wfc::Removal& removal : playback.removals(cell))
        by_step.try_emplace(removal.step, removal, std::vector<int>{}).first->second.second.push_back(removal.variant);
    for (const auto& [step, group] : by_step) {
        const auto& [removal, lost] = group;
        const auto rule = static_cast<EdgeRule>(wfc::relation_on(problem.edges_at(cell), removal.side));
        const bool by_neighbour = removal.kind == EventKind::Narrow || removal.kind == EventKind::Contradiction;
        story.losses.push_back({reason_for(removal, lost, table, rule, cell), step,
                                by_neighbour ? std::optional(beside(cell, removal.side)) : std::nullopt, lost});
    }

    const wfc::VariantSet never = table.all() - problem.options_at(cell);
    if (const auto ruled_out = as_ints(never & table.placeable()); !ruled_out.empty())
        story.losses.push_back(
            {.reason = reason_in_plan(district, district.grid.box.index_of(cell)), .variants = ruled_out});
    if (const auto weightless = as_ints(never - table.placeable()); !weightless.empty())
        story.losses.push_back({.reason = "Their weight is 0.", .variants = weightless});
    return story;
}

} // namespace cityloom::editor
