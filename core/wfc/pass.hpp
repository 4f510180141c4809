#pragma once

#include "core/wfc/problem.hpp"

namespace cityloom::wfc {

/// One bounded piece of work. Given the tiles around it, a pass always does the same thing, so it can be replayed.
struct Pass {
    CellBox core{};   ///< The cells to decide.
    CellBox window{}; ///< The core, with a rim of decided cells to obey and undecided ones to leave room for.
    int repair = 0;   ///< Above 0, the pass first clears its core, and draws other random numbers.
};

enum class PassOutcome : std::uint8_t {
    Solved,
    Impossible, ///< Nothing fits, whatever was decided before.
    Stuck,      ///< Nothing fits the tiles decided before, or the rollbacks ran out.
};

struct PassResult {
    PassOutcome outcome = PassOutcome::Solved;
    Cell contradiction{}; ///< The last cell to run out of options.
};

enum class EventKind : std::uint8_t {
    Load,          ///< A cell enters the window with its starting options, or its decided tile.
    Enqueue,       ///< A cell waits to pass its options on to its neighbours.
    Visit,         ///< It leaves the queue and does so.
    Collapse,      ///< A cell is given one variant, picked by weight.
    Narrow,        ///< A cell loses the options that its neighbour on `side` no longer supports.
    Contradiction, ///< It loses all of them, and the queue is dropped.
    Restore,       ///< A cell gets back the options that it had before the collapse being undone.
    Rollback,      ///< The variant picked in that collapse is struck from its cell.
};

struct Event {
    EventKind kind = EventKind::Load;
    Side side = Side::East;
    VariantId variant = undecided;
    Cell cell{};
};

/// The observer of an ordinary run. Each call to it compiles to nothing.
struct NoObserver {
    static constexpr bool watching = false;
};

} // namespace cityloom::wfc
