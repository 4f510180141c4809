#include "core/wfc/solver.hpp"

#include "core/wfc/pass_solver.hpp"

namespace cityloom::wfc {
namespace {

constexpr int block_side = 32;
constexpr int lookahead = 3;
constexpr std::array repair_reaches{0, 2, 2, 4, 4, 8, 8, 16, 16, 32};

Pass first_pass(const Problem& problem, const CellBox& block) {
    CellBox window = block.grown(1); // blocks to the west and south are decided, so one cell of them says it all
    window.end.x += lookahead - 1;
    window.end.y += lookahead - 1;
    window.min.z = problem.box.min.z;
    window.end.z = problem.box.end.z;
    return {block, window.clipped(problem.box), 0};
}

Pass repair_pass(const Problem& problem, const CellBox& region, const CellBox& block, int repair) {
    const CellBox core = block.grown(repair_reaches[repair - 1]).clipped(region);
    return {core, first_pass(problem, core).window.grown(lookahead).clipped(problem.box), repair};
}

template <int FixedWords>
Solution solve_with_width(const Problem& problem, const CellBox& region, Tiles& tiles, const std::stop_token& stop) {
    NoObserver nobody;
    PassSolver<FixedWords, NoObserver> solver(problem, region, nobody);
    return run_passes(problem, region, [&](const Pass& pass) { return solver.run(pass, tiles); }, stop);
}

} // namespace

Solution run_passes(const Problem& problem, const CellBox& region, const std::function<PassResult(const Pass&)>& run,
                    const std::stop_token& stop) {
    const auto solve_block = [&](const CellBox& block) -> Solution {
        for (int repair = 0;; ++repair) {
            if (stop.stop_requested()) return std::unexpected(Failure{FailureKind::Cancelled});
            const PassResult result =
                run(repair == 0 ? first_pass(problem, block) : repair_pass(problem, region, block, repair));
            if (result.outcome == PassOutcome::Solved) return {};
            if (result.outcome == PassOutcome::Impossible)
                return std::unexpected(Failure{FailureKind::Impossible, result.contradiction});
            if (repair == count_of(repair_reaches))
                return std::unexpected(Failure{FailureKind::GaveUp, result.contradiction});
        }
    };
    Solution solution;
    region.for_each_block(block_side, [&](const CellBox& block) {
        if (solution) solution = solve_block(block);
    });
    return solution;
}

Solution solve(const Problem& problem, const CellBox& region, Tiles& tiles, const std::stop_token& stop) {
    switch (problem.rules->words()) {
    case 1: return solve_with_width<1>(problem, region, tiles, stop);
    case 2: return solve_with_width<2>(problem, region, tiles, stop);
    default: return solve_with_width<0>(problem, region, tiles, stop);
    }
}

} // namespace cityloom::wfc
