#include "core/district/plan_search.hpp"

#include "core/base/maths.hpp"
#include "core/district/maze/maze.hpp"
#include "core/district/network.hpp"
#include "core/district/tile_rules.hpp"

namespace cityloom {
namespace {

StreetPlan plan_mockup(const CellGrid& grid, const DistrictSettings& settings) {
    StreetPlan plan{std::vector<Role>(grid.size())};
    std::ranges::transform(grid.ground, plan.roles.begin(),
                           [](Ground ground) { return ground == Ground::Inside ? Role::Street : Role::None; });
    if (settings.unreachable > 0)
        plan.notes.emplace_back("a mockup follows the sockets alone, so no cell is unreachable");
    return plan;
}

} // namespace

PlanSearch::PlanSearch(const DistrictSettings& settings, const District& district, std::stop_token stop)
    : settings_(settings), district_(district), stop_(std::move(stop)),
      attempts_(settings.mode == Mode::Mockup ? 1 : std::clamp(200'000 / district.grid.cell_count, 2, 32)) {}

Result<StreetPlan> PlanSearch::make(int pin_count, int attempt) const {
    if (stop_.stop_requested()) return cancelled();
    if (settings_.mode == Mode::Mockup) return plan_mockup(district_.grid, settings_);
    const Seed seed = mix(district_.seed, static_cast<std::uint64_t>(attempt));
    const PinnedWays pins(first_pins(pin_count), district_.grid, *district_.table, seed);
    const bool visit_pins = (attempt < attempts_ / 2) == prefers_visits_;
    const PlanRequest request{settings_, district_.grid, pins, street_shapes_of(*district_.table),
                              seed,      visit_pins,     stop_};
    return settings_.mode == Mode::Maze ? plan_maze(request) : plan_network(request);
}

Result<StreetPlan> PlanSearch::find(int pin_count, int first_attempt) {
    std::optional<Error> refusal;
    for (attempt_ = first_attempt; attempt_ < attempts_; ++attempt_) {
        Result<StreetPlan> plan = make(pin_count, attempt_);
        if (!plan) {
            if (plan.error().kind == ErrorKind::Cancelled) return plan;
            if (!refusal) refusal = plan.error();
            continue;
        }
        const auto pins = first_pins(pin_count);
        const TileRules rules(district_.grid, *plan, *district_.table, pins);
        const auto refused = std::ranges::find_if_not(pins, [&](const PinnedCell& pin) { return rules.admits(pin); });
        if (refused == pins.end()) return plan;
        // A gap in the kit looks like a pin that does not fit, but moving the pin would not help.
        const Result<wfc::Problem> unpinned = TileRules(district_.grid, *plan, *district_.table, {}).problem(0);
        refusal = unpinned ? rules.explain(*refused) : unpinned.error();
    }
    return refusal.value_or(cancelled());
}

Result<StreetPlan> PlanSearch::first() {
    Result<StreetPlan> plan = make(0, 0);
    const int pin_count = count_of(district_.pins);
    if (!plan || pin_count == 0 || settings_.mode == Mode::Mockup) return plan;
    // A route that was asked to be the shortest leaves its way for a pin only as a last resort.
    prefers_visits_ =
        settings_.mode == Mode::Maze && settings_.maze->waypoints != 0 &&
        settings_.maze->solution_length.value_or(0) >= (count_of(plan->route) - 2) * district_.grid.tile_size;

    int replans_left = std::clamp(100'000 / district_.grid.cell_count, 1, 16);
    for (int settled = 0; settled < pin_count;) {
        const TileRules rules(district_.grid, *plan, *district_.table, district_.pins);
        while (settled < pin_count && rules.admits(district_.pins[settled])) ++settled;
        if (settled == pin_count) break;
        settled = --replans_left > 0 ? settled + 1 : pin_count;
        plan = find(settled, 0);
        if (!plan && settled < pin_count) plan = find(settled = pin_count, 0);
        RETURN_IF_FAILED(plan);
    }
    return plan;
}

std::optional<StreetPlan> PlanSearch::another() {
    Result<StreetPlan> plan = find(count_of(district_.pins), attempt_ + 1);
    if (!plan) return std::nullopt;
    return std::move(*plan);
}

} // namespace cityloom
