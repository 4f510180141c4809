#pragma once

#include "app/editor/state/generator.hpp"
#include "core/wfc/playback.hpp"

namespace cityloom::editor {

enum class Phase : std::uint8_t { Cells, Waypoints, Route, Branches, Collapse };
inline constexpr std::array all_phases{Phase::Cells, Phase::Waypoints, Phase::Route, Phase::Branches, Phase::Collapse};

enum class Grain : std::uint8_t {
    Coarse, ///< A whole phase of the plan, or a collapse with all that follows from it.
    Fine,   ///< One cell of the plan, or one step of the solver.
};

struct Breakpoints {
    std::optional<Cell> cell{};
    std::string prototype{};
    bool contradiction = false;
};

/// One district's whole run as a line of steps, with a position on it: first the plan, then the solver's trace.
class Timeline {
public:
    using Step = std::int64_t;

    /// Takes up a run, or none. The position stays if it is the same district and is being stepped through.
    void show(std::shared_ptr<const Details> details);
    const std::shared_ptr<const Details>& details() const { return details_; }

    /// Whether the viewport shows the run at its position, rather than the finished city.
    bool engaged() const { return engaged_; }
    void leave();

    Step position() const { return position_; }
    Step length() const { return end_of(Phase::Collapse); }
    Step begin_of(Phase phase) const { return phase == Phase::Cells ? 0 : ends_[static_cast<int>(phase) - 1]; }
    Step end_of(Phase phase) const { return ends_[static_cast<int>(phase)]; }
    /// The phase of the last step taken.
    Phase phase() const;
    std::string_view name_of(Phase phase) const;

    void seek(Step step);
    void seek_solver_step(wfc::StepNumber step) { seek(begin_of(Phase::Collapse) + step); }
    /// `direction` is 1 or -1.
    void step(int direction, Grain grain);
    /// Returns whether there was one.
    bool next_contradiction();

    bool playing() const { return playing_; }
    void toggle_play();
    /// Plays on, as far as the next breakpoint.
    void advance(double seconds);

    /// The cells that the plan has laid down by now, in order.
    std::span<const int> planned() const;
    /// The solver at the position; null if the run has no collapse.
    const wfc::Playback* playback() const { return playback_ ? &*playback_ : nullptr; }

    double steps_per_second = 200;
    Breakpoints breakpoints{};

private:
    void move_to(Step step);
    Step coarse_target(int direction) const;
    std::optional<Step> breakpoint_before(Step limit) const;

    std::shared_ptr<const Details> details_;
    std::vector<int> plan_order_;
    std::array<Step, all_phases.size()> ends_{};
    std::optional<wfc::Playback> playback_;
    Step position_ = 0;
    bool engaged_ = false;
    bool playing_ = false;
    double steps_owed_ = 0;
};

} // namespace cityloom::editor
