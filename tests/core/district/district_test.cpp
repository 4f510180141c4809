#include "tests/support/matchers.hpp"

namespace cityloom::test {
namespace {

TEST(District, KeepsEveryPromiseOnRandomOutlinesAndSettings) {
    Random random(1);
    int made = 0;
    for (Seed seed = 0; seed < 1500; ++seed) {
        const DistrictSettings settings = random_district(random);
        const Result<District> district =
            generate_district(settings, seed % 2 == 0 ? blocks_kit() : streets_kit(), seed);
        if (district)
            ASSERT_THAT(broken_promises(settings, *district), IsEmpty()) << seed;
        else
            ASSERT_THAT(verdict(district), testing::ContainsRegex("^unmet: .*(room for|no route of|cut off)")) << seed;
        made += district ? 1 : 0;
    }
    EXPECT_GT(made, 1350);
}

TEST(District, TheJudgeOfPromisesNoticesASingleWrongTile) {
    const DistrictSettings settings = maze(8, 8, 30);
    District district = sound(settings);
    district.tiles[district.plan.route[9]] = 0;
    EXPECT_THAT(broken_promises(settings, district), Not(IsEmpty()));
    EXPECT_THAT(broken_promises(maze(8, 8, 34), sound(settings)), ElementsAre(HasSubstr("within one tile")));
}

TEST(District, ASeedGivesTheSameMainMazeOpenOrClosedAndTheSameWaysWithAnyCompleteKit) {
    Random random(2);
    int compared = 0;
    for (Seed seed = 0; seed < 400; ++seed) {
        DistrictSettings settings = random_district(random);
        settings.mode = Mode::Maze;
        settings.border = false;
        const Result<District> open = generate_district(settings, blocks_kit(), seed);
        if (!open) continue;
        EXPECT_EQ(open_ways(sound(settings, streets_kit(), seed)), open_ways(*open));
        settings.border = true;
        const District closed = sound(settings, blocks_kit(), seed);
        ASSERT_EQ(closed.plan.route, open->plan.route);
        for (int cell = 0; cell < closed.grid.size(); ++cell) {
            const bool is_branch = closed.plan.roles[cell] == Role::Branch;
            ASSERT_EQ(is_branch, open->plan.roles[cell] == Role::Branch);
            ASSERT_TRUE(!is_branch || closed.plan.open[cell] == open->plan.open[cell]);
        }
        ++compared;
    }
    EXPECT_GT(compared, 300);
}

TEST(District, NewWeightsChangeTheTilesButNotTheMaze) {
    DistrictSettings settings = maze(14, 14, 70);
    const District before = sound(settings);
    settings.weights = {{"cross", 500}};
    const District after = sound(settings);
    EXPECT_NE(after.tiles, before.tiles);
    EXPECT_EQ(open_ways(after), open_ways(before));
}

TEST(District, DraggingOneCornerLeavesTheFarSideAlone) {
    for (const Mode mode : {Mode::Mockup, Mode::Connected}) {
        DistrictSettings settings = plain(100, 100, mode);
        const District before = sound(settings);
        settings.outline[2] += 75.0;
        const District after = sound(settings);
        int same = 0;
        CellBox{{0, 0, 0}, {30, 30, 1}}.for_each([&](Cell cell) {
            same += before.tiles[before.grid.box.index_of(cell)] == after.tiles[after.grid.box.index_of(cell)] ? 1 : 0;
        });
        EXPECT_GT(same, 850);
    }
}

TEST(District, APrototypesPrefabsAreEquallyLikely) {
    const District district = sound(plain(2, 2, Mode::Mockup));
    std::array<int, 6> counts{};
    CellBox{{0, 0, 0}, {100, 60, 1}}.for_each([&](Cell cell) { ++counts.at(district.prefab_index(cell, 0)); });
    for (const int count : counts) EXPECT_NEAR(count, 1000, 120);
}

TEST(District, AMissingPieceIsNamed) {
    const DistrictSettings settings = maze(12, 12, 60);
    EXPECT_THAT(attempt(settings, without(streets_kit(), "dead_end")),
                is_unmet("no prototype has a street on one side only"));
    EXPECT_THAT(attempt(settings, without(streets_kit(), "corner")), is_unmet("two adjacent sides only"));
    EXPECT_THAT(attempt(settings, without(streets_kit(), "block")), is_unmet("no prototype is solid"));
    EXPECT_THAT(attempt(settings, changed(streets_kit(), [](Kit& kit) { kit.prototypes[2].rotations = {0}; })),
                is_unmet("Allow a corner more rotations"));
    EXPECT_THAT(attempt(settings, changed(streets_kit(), [](Kit& kit) { kit.prototypes[2].weight = 0; })),
                is_unmet("Raise its weight"));
}

TEST(District, AMazeDoesWithoutAJunctionThatTheKitLacks) {
    DistrictSettings settings = maze(15, 15, 60);
    settings.maze->branch_density = 1;
    EXPECT_THAT(sound(settings, without(streets_kit(), "cross")).plan.roles, testing::Contains(Role::Branch));
}

TEST(District, AKitThatCannotTileIsProvedSoAtACell) {
    const KitPtr kit =
        changed(sparse_kit(2, 1, 1), [](Kit& odd) { odd.prototypes[0].sockets = {"c0", "c0", "c1", "c0"}; });
    EXPECT_THAT(attempt(plain(3, 3, Mode::Mockup), kit), is_unmet("cannot fill the cells around it in any way"));
}

TEST(Network, WeightsDecideHowManyLoopsItHas) {
    const auto ways_with = [](double crossing_weight) {
        DistrictSettings settings = plain(20, 20, Mode::Connected);
        settings.weights = {{"cross", crossing_weight}, {"tee", crossing_weight}};
        int ways = 0;
        for (const Sides sides : open_ways(sound(settings, streets_kit()))) ways += std::popcount(sides);
        return ways / 2;
    };
    EXPECT_GT(ways_with(100), ways_with(0.01) + 100);
}

TEST(Network, AnOutlineInPiecesIsRefused) {
    DistrictSettings settings = plain(7, 3, Mode::Connected);
    settings.holes = {{{95, -5}, {115, -5}, {115, 95}, {95, 95}}};
    EXPECT_THAT(attempt(settings), is_unmet("fall into 2 pieces"));
}

TEST(Unreachable, TheNumberSaidToFitDoes) {
    for (DistrictSettings settings : {plain(9, 9, Mode::Connected), maze(9, 9, 30)}) {
        if (settings.maze) settings.maze->start = spot(4, 4);
        for (const bool border : {true, false}) {
            settings.border = border;
            settings.unreachable = 500;
            const std::string refusal = attempt(settings);
            ASSERT_THAT(refusal, is_unmet("unreachable cells, not 500"));
            settings.unreachable = static_cast<int>(number_after(refusal, "room for "));
            EXPECT_GT(sound(settings).grid.cell_count - settings.unreachable, 1);
            EXPECT_GT(settings.unreachable++, 40);
            EXPECT_THAT(attempt(settings), is_unmet("room for"));
        }
    }
}

} // namespace
} // namespace cityloom::test
