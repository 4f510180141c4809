#pragma once

#include "core/wfc/pass.hpp"

#include <expected>
#include <stop_token>

namespace cityloom::wfc {

enum class FailureKind : std::uint8_t { Impossible, GaveUp, Cancelled };

struct Failure {
    FailureKind kind = FailureKind::GaveUp;
    Cell cell{};
};

using Solution = std::expected<void, Failure>;

/// Decides every cell of `region`, all of which start undecided. Tiles outside it stay, and are obeyed.
/// The work is bounded by a count of steps proportional to the region.
Solution solve(const Problem& problem, const CellBox& region, Tiles& tiles, const std::stop_token& stop = {});

/// The schedule behind solve, for a caller that runs the passes under an observer: block after block in reading
/// order, and around a block that is stuck, repairs of growing reach.
Solution run_passes(const Problem& problem, const CellBox& region, const std::function<PassResult(const Pass&)>& run,
                    const std::stop_token& stop);

} // namespace cityloom::wfc
