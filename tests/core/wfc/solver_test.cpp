#include "core/wfc/trace.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/problems.hpp"

namespace cityloom::test {
namespace {

/// Tries every tile in every cell, in reading order.
bool can_be_tiled(const VariantTable& table, const CellBox& box, std::vector<int>& placed) {
    const int next = static_cast<int>(placed.size());
    if (next == box.volume()) return true;
    for (int variant = 0; variant < table.rules()->variant_count(); ++variant) {
        if (next % box.width() > 0 && !fits(table, placed[next - 1], Side::East, variant)) continue;
        if (next >= box.width() && !fits(table, placed[next - box.width()], Side::North, variant)) continue;
        placed.push_back(variant);
        if (can_be_tiled(table, box, placed)) return true;
        placed.pop_back();
    }
    return false;
}

TEST(Solver, AgreesWithExhaustiveSearchOnSmallGrids) {
    const CellBox box{{0, 0, 0}, {4, 4, 1}};
    std::map<bool, int> outcomes;
    for (Seed seed = 0; seed < 300; ++seed) {
        const KitPtr kit = sparse_kit(4, 7, seed);
        wfc::Tiles tiles(box.volume(), wfc::undecided);
        const wfc::Solution solution = wfc::solve(free_problem(kit, box, seed), box, tiles);
        std::vector<int> placed;
        ASSERT_EQ(solution.has_value(), can_be_tiled(VariantTable(kit), box, placed)) << seed;
        EXPECT_TRUE(solution ? is_tiling(kit, box, tiles) : solution.error().kind == wfc::FailureKind::Impossible)
            << seed;
        ++outcomes[solution.has_value()];
    }
    EXPECT_GT(std::min(outcomes[true], outcomes[false]), 50);
}

TEST(Solver, TilesWithAnyNumberOfVariants) {
    const CellBox box{{-20, -3, 0}, {25, 40, 1}};
    for (const int variants : {40, 64, 65, 128, 129, 2000}) {
        const KitPtr kit = sparse_kit(variants < 1000 ? 2 : 5, variants, 1);
        wfc::Tiles tiles(box.volume(), wfc::undecided);
        ASSERT_TRUE(wfc::solve(free_problem(kit, box, 1), box, tiles)) << variants;
        EXPECT_TRUE(is_tiling(kit, box, tiles)) << variants;
        EXPECT_GT(std::ranges::max(tiles), variants * 0.9);
    }
}

TEST(Solver, RollsBackAndRepairsItsWayThroughAHardKit) {
    const CellBox box{{0, 0, 0}, {70, 70, 1}};
    int rolled_back = 0;
    int repaired = 0;
    for (Seed seed = 0; seed < 12; ++seed) {
        const KitPtr kit = sparse_kit(3, 18, seed);
        const auto problem = std::make_shared<const wfc::Problem>(free_problem(kit, box, seed));
        wfc::Tiles tiles(box.volume(), wfc::undecided);
        if (!wfc::solve(*problem, box, tiles)) continue;
        EXPECT_TRUE(is_tiling(kit, box, tiles)) << seed;
        const wfc::Trace trace = wfc::Trace::record(problem);
        rolled_back += trace.contradiction_marks().empty() ? 0 : 1;
        repaired +=
            std::ranges::any_of(trace.passes(), [](const auto& record) { return record.pass.repair > 0; }) ? 1 : 0;
    }
    EXPECT_GE(rolled_back, 10);
    EXPECT_GE(repaired, 2);
}

TEST(Solver, PicksInProportionToWeight) {
    const KitPtr kit = changed(sparse_kit(1, 3, 1), [](Kit& weighted) {
        weighted.prototypes[1].weight = 3;
        weighted.prototypes[2] = {.name = "turned", .sockets = weighted.prototypes[0].sockets, .weight = 6};
    });
    const CellBox box{{0, 0, 0}, {200, 200, 1}};
    wfc::Tiles tiles(box.volume(), wfc::undecided);
    ASSERT_TRUE(wfc::solve(free_problem(kit, box, 1), box, tiles));
    for (const auto& [variant, share] : {std::pair{0, 0.1}, {1, 0.3}, {2, 0.15}, {5, 0.15}})
        EXPECT_NEAR(static_cast<double>(std::ranges::count(tiles, variant)) / box.volume(), share, 0.01);
}

TEST(Solver, SolvesARegionInsideFixedSurroundings) {
    const CellBox box{{0, 0, 0}, {50, 50, 1}};
    const CellBox region{{20, 25, 0}, {41, 36, 1}};
    wfc::Tiles before(box.volume(), wfc::undecided);
    ASSERT_TRUE(wfc::solve(free_problem(blocks_kit(), box, 1), box, before));
    wfc::Tiles after = before;
    region.for_each([&](Cell cell) { after[box.index_of(cell)] = wfc::undecided; });
    ASSERT_TRUE(wfc::solve(free_problem(blocks_kit(), box, 2), region, after));

    EXPECT_TRUE(is_tiling(blocks_kit(), box, after));
    EXPECT_NE(before, after);
    region.for_each([&](Cell cell) { after[box.index_of(cell)] = before[box.index_of(cell)]; });
    EXPECT_EQ(before, after);
}

TEST(Solver, JoinsLevelsByTheirUpAndDownSockets) {
    const KitPtr kit = changed(sparse_kit(2, 2, 1), [](Kit& stacked) {
        stacked.prototypes[0].sockets = {"c0", "c0", "c0", "c0", "c0", "c1"};
        stacked.prototypes[1].sockets = {"c0", "c0", "c0", "c0", "c1", "c0"};
    });
    const CellBox box{{0, 0, 0}, {5, 5, 4}};
    wfc::Tiles tiles(box.volume(), wfc::undecided);
    ASSERT_TRUE(wfc::solve(free_problem(kit, box, 1), box, tiles));
    EXPECT_TRUE(is_tiling(kit, box, tiles));
    EXPECT_EQ(std::ranges::count(tiles, 0), 50);
}

TEST(Solver, StopsWhenAsked) {
    const CellBox box{{0, 0, 0}, {64, 64, 1}};
    wfc::Tiles tiles(box.volume(), wfc::undecided);
    const std::stop_source source;
    source.request_stop();
    EXPECT_EQ(wfc::solve(free_problem(blocks_kit(), box, 1), box, tiles, source.get_token()).error().kind,
              wfc::FailureKind::Cancelled);
}

} // namespace
} // namespace cityloom::test
