#include "core/wfc/playback.hpp"

#include "core/base/maths.hpp"

#include <map>

namespace cityloom::wfc {
namespace {

/// How many events the first `steps` steps cover. A step takes in the queueing that it causes.
int events_through(const PassLog& log, StepNumber steps) {
    if (steps >= count_of(log.steps)) return count_of(log.events);
    const int end = log.steps[steps - 1] + 1;
    return log.events[end].kind == EventKind::Enqueue ? end + 1 : end;
}

} // namespace

void Playback::Replayed::go_to(const Trace& trace, int wanted) {
    if (wanted == pass && !log.events.empty()) return;
    if (wanted < pass || before.empty()) {
        before.assign(trace.problem().box.volume(), undecided);
        pass = 0;
    }
    trace.apply_passes(pass, wanted, before);
    pass = wanted;
    log = trace.replay(pass, before);
}

Playback::Playback(std::shared_ptr<const Trace> trace) : trace_(std::move(trace)) {
    for (const VariantSet& options : trace_->problem().option_sets) start_counts_.push_back(options.count());
    seek(0);
}

void Playback::seek(StepNumber step) {
    const CellBox& box = trace_->problem().box;
    position_ = std::clamp<StepNumber>(step, 0, trace_->step_count());
    queue_.clear();
    visited_.reset();
    if (position_ == 0) {
        tiles_.assign(box.volume(), undecided);
        return;
    }
    current_.go_to(*trace_, trace_->pass_of(position_));
    const Trace::PassRecord& record = trace_->passes()[current_.pass];
    const CellBox& window = record.pass.window;

    last_event_.assign(window.volume(), -1);
    std::size_t queue_head = 0;
    const int event_count = events_through(current_.log, position_ - record.first_step + 1);
    for (int index = 0; index < event_count; ++index) {
        const Event& event = current_.log.events[index];
        last_event_[window.index_of(event.cell)] = index;
        if (event.kind == EventKind::Enqueue) queue_.push_back(event.cell);
        if (event.kind == EventKind::Visit) visited_ = queue_[queue_head++];
        if (event.kind == EventKind::Contradiction) queue_head = queue_.size();
        if (event.kind == EventKind::Collapse || event.kind == EventKind::Rollback) visited_.reset();
    }
    queue_.erase(queue_.begin(), queue_.begin() + static_cast<std::ptrdiff_t>(queue_head));

    tiles_ = current_.before;
    window.for_each([&](Cell cell) {
        if (last_event_of(cell) < 0) return;
        const VariantSet left = options(cell);
        tiles_[box.index_of(cell)] = left.count() == 1 ? left.members()[0] : undecided;
    });
}

const Pass* Playback::pass() const {
    return position_ == 0 ? nullptr : &trace_->passes()[current_.pass].pass;
}

std::optional<Event> Playback::last_step() const {
    if (position_ == 0) return std::nullopt;
    return current_.log.events[current_.log.steps[position_ - trace_->passes()[current_.pass].first_step]];
}

int Playback::last_event_of(Cell cell) const {
    const Pass* at_work = pass();
    return at_work && at_work->window.contains(cell) ? last_event_[at_work->window.index_of(cell)] : -1;
}

VariantSet Playback::options(Cell cell) const {
    if (const int event = last_event_of(cell); event >= 0) return VariantSet(current_.log.options_after(event));
    const Problem& problem = trace_->problem();
    const VariantId tile = tiles_[problem.box.index_of(cell)];
    if (tile == undecided) return problem.options_at(cell);
    VariantSet single(problem.rules->variant_count());
    single.insert(tile);
    return single;
}

int Playback::option_count(Cell cell) const {
    const Problem& problem = trace_->problem();
    const int place = problem.box.index_of(cell);
    if (tiles_[place] != undecided) return 1;
    return last_event_of(cell) >= 0 ? options(cell).count() : start_counts_[problem.options[place]];
}

std::vector<Removal> Playback::removals(Cell cell) const {
    if (position_ == 0) return {};
    const int loaded = last_event_of(cell);
    const bool worked_on_now =
        loaded >= 0 && std::ranges::any_of(current_.log.events, [&](const Event& event) {
            return event.kind == EventKind::Load && event.cell == cell && event.variant == undecided;
        });

    // A cell that an earlier pass decided lost its options in that pass.
    Replayed earlier;
    if (!worked_on_now) {
        if (tiles_[trace_->problem().box.index_of(cell)] == undecided) return {};
        int pass = current_.pass;
        const auto decided_it = [&](const Trace::PassRecord& record) {
            if (record.written.empty() || !record.pass.core.contains(cell)) return false;
            earlier.go_to(*trace_, pass);
            return record.pass.repair > 0 || earlier.before[trace_->problem().box.index_of(cell)] == undecided;
        };
        do --pass;
        while (!decided_it(trace_->passes()[pass]));
    }
    const Replayed& source = worked_on_now ? current_ : earlier;
    const PassLog& log = source.log;
    const StepNumber first_step = trace_->passes()[source.pass].first_step;

    std::map<VariantId, Removal> lost;
    VariantSet held = trace_->problem().options_at(cell);
    const int event_count = events_through(log, position_ - first_step + 1);
    for (int index = 0, visit = 0; index < event_count; ++index) {
        const Event& event = log.events[index];
        if (event.kind == EventKind::Visit) visit = index;
        if (event.cell != cell) continue;
        const VariantSet after(log.options_after(index));
        const StepNumber step = first_step + (std::ranges::lower_bound(log.steps, index) - log.steps.begin());
        for (const VariantId variant : (held - after).members())
            lost[variant] = {variant, step, event.kind, event.side, VariantSet(log.options_after(visit))};
        held = after;
    }
    std::vector<Removal> found;
    for (auto& [variant, removal] : lost)
        if (!held.contains(variant)) found.push_back(std::move(removal));
    return found;
}

std::optional<StepNumber> Playback::find(StepNumber from, StepNumber to, const StepTest& test,
                                         const PassTest& worth_replaying) const {
    const int direction = to < from ? -1 : 1;
    const StepNumber least = std::max<StepNumber>(std::min(from, to), 1);
    const StepNumber most = std::min(std::max(from, to), trace_->step_count());
    Replayed other;
    for (StepNumber step = direction > 0 ? least : most; step >= least && step <= most;) {
        const int pass = trace_->pass_of(step);
        const Trace::PassRecord& record = trace_->passes()[pass];
        const StepNumber beyond = direction > 0 ? record.first_step + record.step_count : record.first_step - 1;
        if (worth_replaying && !worth_replaying(record)) {
            step = beyond;
            continue;
        }
        const bool is_current = pass == current_.pass && !current_.log.events.empty();
        if (!is_current) other.go_to(*trace_, pass);
        const PassLog& log = is_current ? current_.log : other.log;
        for (; step != beyond && step >= least && step <= most; step += direction) {
            const int event = log.steps[step - record.first_step];
            if (test(log.events[event], log.options_after(event))) return step;
        }
    }
    return std::nullopt;
}

} // namespace cityloom::wfc
