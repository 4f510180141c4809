#pragma once

#include "core/wfc/solver.hpp"

#include <optional>

namespace cityloom::wfc {

/// A position in a run: how many steps have been taken. A step is the start of a pass, a collapse, one narrowing of
/// one cell, a contradiction or a rollback.
using StepNumber = std::int64_t;

/// Everything that one pass did.
struct PassLog {
    static constexpr bool watching = true;

    std::vector<Event> events;
    std::vector<Word> domains; ///< For each event, its cell's options after it.
    std::vector<int> steps;    ///< The event that each step stands for. The first stands for all the loading.

    void observe(const Event& event, std::span<const Word> options);
    std::span<const Word> options_after(int event) const;
};

/// The index of a run. It keeps a few bytes a cell, and no events: those of any pass come from running it again.
class Trace {
public:
    struct PassRecord {
        Pass pass;
        StepNumber first_step = 0;
        int step_count = 0;
        int contradictions = 0;
        Tiles written; ///< The core's tiles, if the pass solved it.
    };

    /// Solves the whole of `problem`, as solve does. A run that fails is recorded up to its failure.
    static Trace record(std::shared_ptr<const Problem> problem, const std::stop_token& stop = {});

    const Problem& problem() const { return *problem_; }
    const Solution& solution() const { return solution_; }
    const std::vector<PassRecord>& passes() const { return passes_; }
    StepNumber step_count() const { return step_count_; }
    /// The steps of the contradictions, thinned to a few hundred if there are more.
    const std::vector<StepNumber>& contradiction_marks() const { return contradiction_marks_; }
    /// For each place in the box, the step that last left it with one option; or 0.
    const std::vector<StepNumber>& decided_at() const { return decided_at_; }

    /// The pass that takes step `step`, counted from 1.
    int pass_of(StepNumber step) const;
    /// Adds to `tiles` what the passes from `first` up to but not including `end` wrote.
    void apply_passes(int first, int end, Tiles& tiles) const;
    /// `before` must hold the tiles of all the earlier passes; it is left so.
    PassLog replay(int pass, Tiles& before) const;

private:
    std::shared_ptr<const Problem> problem_;
    Solution solution_;
    std::vector<PassRecord> passes_;
    StepNumber step_count_ = 0;
    std::vector<StepNumber> decided_at_;
    std::vector<StepNumber> contradiction_marks_;
};

} // namespace cityloom::wfc
