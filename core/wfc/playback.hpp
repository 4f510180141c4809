#pragma once

#include "core/wfc/trace.hpp"

namespace cityloom::wfc {

/// Why a variant is no longer an option for a cell.
struct Removal {
    VariantId variant = undecided;
    StepNumber step = 0;
    EventKind kind = EventKind::Narrow; ///< Narrow, Contradiction, Collapse or Rollback.
    Side side = Side::East;             ///< For a narrowing: where the neighbour that caused it lies,
    VariantSet neighbour_options{};     ///< and what that neighbour could still be.
};

/// The solver's state at any step of a trace, forwards or backwards. It holds the events of one pass at a time.
class Playback {
public:
    explicit Playback(std::shared_ptr<const Trace> trace);

    const Trace& trace() const { return *trace_; }
    StepNumber position() const { return position_; }
    void seek(StepNumber step);

    /// What the last step did. At the start of a pass its kind is Load; before the first step there is none.
    std::optional<Event> last_step() const;
    /// The pass at work, if any.
    const Pass* pass() const;
    /// The cells that wait to propagate, next first.
    const std::vector<Cell>& queue() const { return queue_; }
    /// The cell whose options are being passed on.
    std::optional<Cell> visited() const { return visited_; }

    /// For each place in the box, its tile if one option is left.
    const Tiles& tiles() const { return tiles_; }
    VariantSet options(Cell cell) const;
    int option_count(Cell cell) const;
    /// One entry for each of the cell's starting options that it has lost by now.
    std::vector<Removal> removals(Cell cell) const;

    using StepTest = std::function<bool(const Event&, std::span<const Word> options_after)>;
    using PassTest = std::function<bool(const Trace::PassRecord&)>;

    /// The first step from `from` to `to`, which may run backwards, that passes `test`. Passes that fail
    /// `worth_replaying` are skipped.
    std::optional<StepNumber> find(StepNumber from, StepNumber to, const StepTest& test,
                                   const PassTest& worth_replaying = {}) const;

private:
    /// The log of any pass, with the tiles that stood before it.
    struct Replayed {
        int pass = 0;
        Tiles before;
        PassLog log;

        void go_to(const Trace& trace, int wanted);
    };

    int last_event_of(Cell cell) const;

    std::shared_ptr<const Trace> trace_;
    std::vector<int> start_counts_;
    StepNumber position_ = 0;
    Replayed current_;
    Tiles tiles_;
    std::vector<int> last_event_; ///< For each cell of the window, the event that holds its options; or -1.
    std::vector<Cell> queue_;
    std::optional<Cell> visited_;
};

} // namespace cityloom::wfc
