#include "core/wfc/trace.hpp"

#include "core/wfc/pass_solver.hpp"

namespace cityloom::wfc {
namespace {

Tiles tiles_in(const CellBox& part, const CellBox& box, const Tiles& tiles) {
    Tiles copy;
    copy.reserve(part.volume());
    part.for_each([&](Cell cell) { copy.push_back(tiles[box.index_of(cell)]); });
    return copy;
}

void put_tiles(const Tiles& copy, const CellBox& part, const CellBox& box, Tiles& tiles) {
    auto next = copy.begin();
    part.for_each([&](Cell cell) { tiles[box.index_of(cell)] = *next++; });
}

bool is_single(std::span<const Word> options) {
    int count = 0;
    for (const Word word : options) count += std::popcount(word);
    return count == 1;
}

} // namespace

void PassLog::observe(const Event& event, std::span<const Word> options) {
    switch (event.kind) {
    case EventKind::Load: steps.assign(1, count_of(events)); break;
    case EventKind::Collapse:
    case EventKind::Narrow:
    case EventKind::Contradiction:
    case EventKind::Rollback: steps.push_back(count_of(events)); break;
    default: break;
    }
    events.push_back(event);
    domains.insert(domains.end(), options.begin(), options.end());
}

std::span<const Word> PassLog::options_after(int event) const {
    const std::size_t words = domains.size() / events.size();
    return std::span(domains).subspan(event * words, words);
}

Trace Trace::record(std::shared_ptr<const Problem> problem, const std::stop_token& stop) {
    Trace trace;
    const CellBox box = problem->box;
    trace.problem_ = std::move(problem);
    trace.decided_at_.resize(box.volume());
    Tiles tiles(box.volume(), undecided);
    PassLog log;
    PassSolver<0, PassLog> solver(*trace.problem_, box, log);

    const auto note_decisions = [&](const Pass& pass) {
        for (int index = 0, step = 0; index < count_of(log.events); ++index) {
            const Event& event = log.events[index];
            if (step + 1 < count_of(log.steps) && log.steps[step + 1] == index) ++step;
            const bool decides = event.kind == EventKind::Load ? event.variant == undecided : log.steps[step] == index;
            if (decides && pass.core.contains(event.cell) && is_single(log.options_after(index)))
                trace.decided_at_[box.index_of(event.cell)] = trace.step_count_ + step + 1;
        }
    };
    std::int64_t contradictions = 0;
    std::int64_t marked_every = 1;
    const auto mark = [&](StepNumber step) {
        constexpr std::size_t most_marks = 512;
        std::vector<StepNumber>& marks = trace.contradiction_marks_;
        if (contradictions++ % marked_every == 0) marks.push_back(step);
        if (marks.size() < most_marks) return;
        for (std::size_t i = 0; i < most_marks / 2; ++i) marks[i] = marks[2 * i];
        marks.resize(most_marks / 2);
        marked_every *= 2;
    };
    const auto run = [&](const Pass& pass) {
        log.events.clear();
        log.domains.clear();
        log.steps.clear();
        const PassResult result = solver.run(pass, tiles);
        if (log.steps.empty()) return result; // no cell here
        const bool solved = result.outcome == PassOutcome::Solved;
        if (solved) note_decisions(pass);
        const std::int64_t contradictions_before = contradictions;
        for (int step = 0; step < count_of(log.steps); ++step)
            if (log.events[log.steps[step]].kind == EventKind::Contradiction) mark(trace.step_count_ + step + 1);
        trace.passes_.push_back({pass, trace.step_count_ + 1, count_of(log.steps),
                                 static_cast<int>(contradictions - contradictions_before),
                                 solved ? tiles_in(pass.core, box, tiles) : Tiles{}});
        trace.step_count_ += count_of(log.steps);
        return result;
    };
    trace.solution_ = run_passes(*trace.problem_, box, run, stop);
    return trace;
}

int Trace::pass_of(StepNumber step) const {
    return static_cast<int>(std::ranges::upper_bound(passes_, step, {}, &PassRecord::first_step) - passes_.begin()) - 1;
}

void Trace::apply_passes(int first, int end, Tiles& tiles) const {
    for (const PassRecord& record : std::span(passes_).subspan(first, end - first))
        if (!record.written.empty()) put_tiles(record.written, record.pass.core, problem_->box, tiles);
}

PassLog Trace::replay(int pass, Tiles& before) const {
    const Pass& replayed = passes_[pass].pass;
    const Tiles kept = tiles_in(replayed.core, problem_->box, before);
    PassLog log;
    PassSolver<0, PassLog>(*problem_, problem_->box, log).run(replayed, before);
    put_tiles(kept, replayed.core, problem_->box, before);
    return log;
}

} // namespace cityloom::wfc
