#include "core/base/maths.hpp"
#include "core/base/random.hpp"
#include "core/base/text.hpp"
#include "tests/support/matchers.hpp"

#include <numbers>

namespace cityloom::test {
namespace {

TEST(Maths, DirectionsMatchTheCLibraryAndAreExactAtQuarterTurns) {
    for (int step = -3000; step <= 3000; ++step) {
        const double degrees = step * 0.37;
        EXPECT_NEAR(direction_of(degrees).x, std::cos(degrees * std::numbers::pi / 180), 1e-14);
        EXPECT_NEAR(direction_of(degrees).y, std::sin(degrees * std::numbers::pi / 180), 1e-14);
    }
    EXPECT_EQ(direction_of(90), glm::dvec2(0, 1));
    EXPECT_EQ(direction_of(-180), glm::dvec2(-1, 0));
}

TEST(Random, NeighbouringCellsGetUnrelatedHashes) {
    std::array<int, 16> pairs{};
    CellBox{{-50, -50, 0}, {50, 50, 1}}.for_each(
        [&](Cell cell) { ++pairs[4 * below(mix(7, cell), 4) + below(mix(7, beside(cell, Side::East)), 4)]; });
    for (const int count : pairs) EXPECT_NEAR(count, 625, 100);
}

TEST(CellBox, BlocksAreCutAtFixedCellsAndCoverItOnce) {
    const CellBox box{{-5, 3, 0}, {40, 33, 2}};
    std::vector<int> visits(box.volume());
    box.for_each_block(32, [&](const CellBox& block) {
        EXPECT_THAT(block.min.x, testing::AnyOf(-5, 0, 32));
        block.for_each([&](Cell cell) { ++visits[box.index_of(cell)]; });
    });
    EXPECT_THAT(visits, testing::Each(1));
}

TEST(Text, NumbersAreGroupedAndTrimmed) {
    EXPECT_EQ(readable(1234567.5), "1,234,567.5");
    EXPECT_EQ(readable(-100.0), "-100");
    EXPECT_EQ(counted(1, "cell"), "1 cell");
}

TEST(Text, ASlipGetsItsLikelyMeaningAndAnythingElseTheChoices) {
    EXPECT_EQ(suggest("Branch_dept", {"loops", "branch_depth"}), "You may mean \"branch_depth\"");
    EXPECT_EQ(suggest("zzzzzz", {"loops", "start"}), "Use \"loops\" or \"start\"");
}

} // namespace
} // namespace cityloom::test
