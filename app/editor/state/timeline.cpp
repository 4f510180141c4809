#include "app/editor/state/timeline.hpp"

#include "core/base/maths.hpp"

namespace cityloom::editor {
namespace {

/// The waypoints, the route, then what grows from the route, then the rest.
std::vector<int> order_of_plan(const District& district) {
    const StreetPlan& plan = district.plan;
    if (plan.open.empty()) return {};
    std::vector<int> order = plan.waypoints;
    std::vector<bool> listed(district.grid.size());
    const auto add = [&](int cell) {
        if (!district.grid.inside(cell) || listed[cell]) return;
        listed[cell] = true;
        order.push_back(cell);
    };
    std::size_t head = order.size();
    const auto spread = [&] {
        for (; head < order.size(); ++head)
            for (const Side side : compass)
                if (has(plan.open[order[head]], side)) add(district.grid.next(order[head], side));
    };
    std::ranges::for_each(plan.route, add);
    for (int cell = 0; cell < district.grid.size(); ++cell) {
        spread();
        add(cell);
    }
    return order;
}

bool is_collapse(const wfc::Event& event, std::span<const wfc::Word>) {
    return event.kind == wfc::EventKind::Collapse;
}

} // namespace

void Timeline::show(std::shared_ptr<const Details> details) {
    if (details == details_) return;
    const bool stays = engaged_ && details && details->district_id == details_->district_id;
    details_ = std::move(details);
    playback_.reset();
    plan_order_.clear();
    ends_ = {};
    if (details_) {
        const StreetPlan& plan = details_->district->plan;
        plan_order_ = order_of_plan(*details_->district);
        const Step waypoints_end = 1 + count_of(plan.waypoints);
        const Step plan_end = 1 + count_of(plan_order_);
        ends_ = {1, waypoints_end, waypoints_end + count_of(plan.route), plan_end,
                 plan_end + (details_->trace ? details_->trace->step_count() : 0)};
        if (details_->trace) playback_.emplace(details_->trace);
    }
    if (stays)
        move_to(position_);
    else
        leave();
}

void Timeline::leave() {
    move_to(length());
    engaged_ = playing_ = false;
}

Phase Timeline::phase() const {
    return *std::ranges::find_if(all_phases, [this](Phase phase) { return position_ <= end_of(phase); });
}

std::string_view Timeline::name_of(Phase phase) const {
    if (phase == Phase::Branches && details_ && details_->district->plan.route.empty()) return "Streets";
    return std::array<std::string_view, 5>{"Cells", "Waypoints", "Route", "Branches",
                                           "Collapse"}[static_cast<int>(phase)];
}

void Timeline::move_to(Step step) {
    position_ = std::clamp<Step>(step, 0, length());
    if (playback_) playback_->seek(position_ - begin_of(Phase::Collapse));
    // A run that failed has no finished city to return to, so it stays on its failure.
    engaged_ = details_ && (position_ < length() || details_->district->tiles.empty());
    if (position_ == length()) playing_ = false;
}

void Timeline::seek(Step step) {
    playing_ = false;
    move_to(step);
}

Timeline::Step Timeline::coarse_target(int direction) const {
    const Step solver_begin = begin_of(Phase::Collapse);
    const wfc::StepNumber at = position_ - solver_begin;
    if (playback_ && (direction > 0 ? at >= 0 : at > 0)) {
        // Rest just before a collapse, when all that followed from the last one has been done.
        const auto next =
            direction > 0 ? playback_->find(at + 2, length(), is_collapse) : playback_->find(at, 0, is_collapse);
        return next ? solver_begin + *next - 1 : direction > 0 ? length() : solver_begin;
    }
    Step target = direction > 0 ? length() : 0;
    for (const Step end : ends_)
        if ((end - position_) * direction > 0 && (target - end) * direction > 0) target = end;
    return target;
}

void Timeline::step(int direction, Grain grain) {
    if (!engaged_ && direction > 0) position_ = 0; // stepping on from the finished city starts the run again
    seek(grain == Grain::Fine ? position_ + direction : coarse_target(direction));
}

bool Timeline::next_contradiction() {
    if (!playback_) return false;
    const auto found = playback_->find(
        engaged_ ? playback_->position() + 1 : 0, length(),
        [](const wfc::Event& event, auto) { return event.kind == wfc::EventKind::Contradiction; },
        [](const wfc::Trace::PassRecord& pass) { return pass.contradictions > 0; });
    if (found) seek_solver_step(*found);
    return found.has_value();
}

void Timeline::toggle_play() {
    const bool starts = !playing_ && details_;
    if (starts && position_ == length()) move_to(0);
    playing_ = starts;
    steps_owed_ = 1;
}

std::optional<Timeline::Step> Timeline::breakpoint_before(Step limit) const {
    const Step solver_begin = begin_of(Phase::Collapse);
    const bool any_cell = breakpoints.contradiction || !breakpoints.prototype.empty();
    if (!playback_ || limit <= solver_begin || !(any_cell || breakpoints.cell)) return std::nullopt;

    const VariantTable& table = *details_->district->table;
    const auto breaks = [&](const wfc::Event& event, std::span<const wfc::Word> after) {
        if (event.kind == wfc::EventKind::Load) return false;
        if (event.cell == breakpoints.cell ||
            (breakpoints.contradiction && event.kind == wfc::EventKind::Contradiction))
            return true;
        if (breakpoints.prototype.empty()) return false;
        const wfc::VariantSet left(after);
        return left.count() == 1 && table.prototype_of(left.members()[0]).name == breakpoints.prototype;
    };
    const auto found =
        playback_->find(playback_->position() + 1, limit - solver_begin, breaks,
                        [&](const auto& record) { return any_cell || record.pass.window.contains(*breakpoints.cell); });
    return found ? std::optional(solver_begin + *found) : std::nullopt;
}

void Timeline::advance(double seconds) {
    if (!playing_) return;
    steps_owed_ += seconds * steps_per_second;
    const auto steps = static_cast<Step>(steps_owed_);
    steps_owed_ -= static_cast<double>(steps);
    if (steps == 0) return;
    if (const std::optional<Step> stop = breakpoint_before(position_ + steps))
        seek(*stop);
    else
        move_to(position_ + steps);
}

std::span<const int> Timeline::planned() const {
    return std::span(plan_order_).first(std::clamp<Step>(position_ - 1, 0, count_of(plan_order_)));
}

} // namespace cityloom::editor
