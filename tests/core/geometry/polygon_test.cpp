#include "core/geometry/triangulate.hpp"
#include "tests/support/matchers.hpp"

namespace cityloom::test {
namespace {

TEST(Polygon, FindsCrossingTouchingAndDoublingBack) {
    EXPECT_TRUE(find_self_crossing(Ring{{0, 0}, {4, 4}, {4, 0}, {0, 4}}));
    EXPECT_TRUE(find_self_crossing(Ring{{0, 0}, {4, 0}, {4, 4}, {2, 0}, {0, 4}}));
    EXPECT_TRUE(find_self_crossing(Ring{{0, 0}, {4, 0}, {2, 0}, {2, 4}}));
    EXPECT_FALSE(find_self_crossing(Ring{{0, 0}, {2, 0}, {4, 0}, {4, 4}, {2, 1}, {0, 4}}));
    EXPECT_FALSE(find_self_crossing(Ring{{0, 0}, {1, 0}, {1, 1}, {2, 1}, {2, 0}, {3, 0}, {3, 2}, {0, 2}}));
}

TEST(Polygon, TrianglesCoverAnyRingExactly) {
    Random random(1);
    for (int round = 0; round < 200; ++round) {
        const Ring ring = random_district(random).outline;
        double area = 0;
        for (const auto [a, b, c] : triangulate(ring)) area += std::abs(signed_area(Ring{ring[a], ring[b], ring[c]}));
        EXPECT_NEAR(area, std::abs(signed_area(ring)), 1e-6);
    }
}

TEST(Polygon, ASmoothedSquareBulgesThroughItsCorners) {
    const Ring square = rectangle(10, 10);
    const Ring curve = smoothed(square);
    EXPECT_THAT(curve, testing::IsSupersetOf(square));
    EXPECT_FALSE(find_self_crossing(curve));
    EXPECT_TRUE(contains(curve, {150, -20}));
    EXPECT_FALSE(contains(curve, {150, -60}));
}

} // namespace
} // namespace cityloom::test
