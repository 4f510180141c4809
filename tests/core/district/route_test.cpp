#include "core/base/maths.hpp"
#include "tests/support/matchers.hpp"

namespace cityloom::test {
namespace {

int steps_of(const District& district) {
    return count_of(district.plan.route) - 1;
}

TEST(Route, FourFifthsOfAnySmallRectangleIsMetBetweenAnyTwoCells) {
    for (const auto& [width, height] : {std::pair{4, 4}, {4, 5}, {5, 5}, {7, 4}, {6, 6}}) {
        const int cells = width * height;
        for (int ends = 0; ends < cells * cells; ++ends) {
            const int start = ends / cells;
            const int finish = ends % cells;
            if (start == finish) continue;
            DistrictSettings settings = maze(width, height, 0.8 * cells);
            settings.maze->start = spot(start % width, start / width);
            settings.maze->finish = spot(finish % width, finish / width);
            settings.border = false;
            ASSERT_NO_THROW(sound(settings, streets_kit(), ends))
                << width << " x " << height << ": " << start << " to " << finish;
        }
    }
}

TEST(Route, AnyLengthUpToFourFifthsIsMetOnLargerAndNarrowRectangles) {
    Random random(4);
    for (Seed seed = 0; seed < 500; ++seed) {
        const int width = seed % 2 == 0 ? random.between(4, 5) : random.between(4, 24);
        const int height = random.between(4, seed % 2 == 0 ? 120 : 24);
        DistrictSettings settings =
            maze(width, height, width * height * (seed % 3 == 0 ? random.uniform(0, 0.8) : 0.8));
        const int y = random.below(height - 1);
        settings.maze->start = spot(random.below(width), y);
        settings.maze->finish = spot(random.below(width), seed % 4 == 0 ? y + 1 : random.between(y + 1, height - 1));
        settings.border = random.chance(0.5);
        ASSERT_NO_THROW(sound(settings, streets_kit(), seed)) << seed;
    }
}

TEST(Route, RoamsFarFromTheLineBetweenItsEnds) {
    for (Seed seed = 0; seed < 40; ++seed) {
        DistrictSettings settings = maze(40, 40, 150);
        settings.maze = {spot(2, 20), spot(37, 20), 150 * tile, 3};
        const District district = sound(settings, streets_kit(), seed);
        int farthest = 0;
        for (const int cell : district.plan.route)
            farthest = std::max(farthest, std::abs(district.grid.box.cell_at(cell).y - 20));
        EXPECT_GE(farthest, 10) << seed;
        EXPECT_EQ(district.plan.waypoints.size(), 3) << seed;
    }
}

TEST(Route, IsTheShortestWithoutALengthAndSaysWhenThatOverridesOne) {
    const District unasked = sound(maze(9, 6));
    EXPECT_EQ(steps_of(unasked), 13);
    EXPECT_THAT(unasked.plan.notes, IsEmpty());
    EXPECT_THAT(sound(maze(9, 6, 5)).plan.notes,
                ElementsAre(HasSubstr("390 m, overrides the solution_length of 150 m")));

    DistrictSettings direct = maze(9, 6, 35);
    direct.maze->waypoints = 0;
    EXPECT_EQ(steps_of(sound(direct)), 13);
    EXPECT_THAT(sound(direct).plan.notes, ElementsAre(HasSubstr("waypoints: 0 gives the shortest route")));
}

TEST(Route, TheLengthWinsOverWaypointsAndSaysSo) {
    DistrictSettings settings = maze(10, 10, 20);
    settings.maze->waypoints = 30;
    EXPECT_THAT(sound(settings).plan.notes, ElementsAre(HasSubstr("the length wins")));
}

TEST(Route, ALengthNotFoundReportsARangeThatCanBeMet) {
    Random random(5);
    for (Seed seed = 0; seed < 40; ++seed) {
        DistrictSettings settings = random_district(random);
        settings = {settings.outline,
                    settings.holes,
                    false,
                    1,
                    Mode::Maze,
                    true,
                    0,
                    0,
                    MazeSettings{settings.maze->start, settings.maze->finish, 1e6}};
        const DistrictRun run = run_district(settings, streets_kit(), seed);
        const std::string refusal = run.error->message();
        if (refusal.contains("cut off")) continue;
        const StepRange range = route_range_of(settings, run.district).value();
        EXPECT_EQ(number_after(refusal, "the shortest is "), range.shortest * tile);
        EXPECT_EQ(number_after(refusal, "the longest found is "), range.longest * tile);
        for (const int steps : {range.shortest, range.longest, std::max(range.longest - 2, range.shortest)}) {
            settings.maze->solution_length = steps * tile;
            EXPECT_EQ(steps_of(sound(settings, streets_kit(), seed)), steps);
        }
    }
}

TEST(Route, CorridorsLeadToStartAndFinishThemselvesWhileThereIsRoom) {
    Random random(6);
    for (Seed seed = 0; seed < 150; ++seed) {
        DistrictSettings settings = maze(16, 16, random.uniform(0, 0.65) * 256);
        settings.maze->start = spot(random.between(1, 7), random.between(1, 14));
        settings.maze->finish = spot(random.between(8, 14), random.between(1, 14));
        settings.border = false;
        const District district = sound(settings, streets_kit(), seed);
        for (const int end : {district.plan.route.front(), district.plan.route.back()})
            EXPECT_TRUE(std::ranges::any_of(compass, [&](Side side) {
                return district.is_open(end, side) &&
                       district.plan.roles[district.grid.next(end, side)] == Role::Access;
            })) << seed;
    }
}

TEST(Route, BadEndsAreRefusedWithTheirCause) {
    DistrictSettings settings = maze(7, 3);
    settings.holes = {{{95, -5}, {115, -5}, {115, 95}, {95, 95}}};
    EXPECT_THAT(attempt(settings), is_unmet("Start is cut off from Finish"));
    settings.maze->finish = spot(3, 1);
    EXPECT_THAT(attempt(settings), is_bad_input("maze.finish: Finish (105, 45) is in no cell"));
    settings.maze->finish.point = {29, 1};
    EXPECT_THAT(attempt(settings), is_bad_input("in the same cell"));
}

TEST(Branches, DensityThinsThemAndTheyReachTheirDepth) {
    const auto branches_with = [](double density, int depth) {
        DistrictSettings settings = maze(30, 30, 120);
        settings.maze->branch_density = density;
        settings.maze->branch_depth = depth;
        return std::ranges::count(sound(settings).plan.roles, Role::Branch);
    };
    EXPECT_EQ(branches_with(0, 3), 0);
    EXPECT_GT(branches_with(0.15, 3), 20);
    EXPECT_GT(branches_with(1, 3), 2 * branches_with(0.15, 3));
    EXPECT_GT(branches_with(0.6, 8), 2 * branches_with(0.6, 1));
}

TEST(Loops, TheNumberSaidToFitDoesEvenWithNoBranchesOfTheirOwn) {
    for (const auto& [side, depth] : {std::pair{14, 3}, {240, 100'000}}) {
        DistrictSettings settings = maze(side, side, 4 * side);
        settings.maze->branch_density = 0;
        settings.maze->branch_depth = depth;
        settings.maze->loops = 1'000'000;
        const std::string refusal = attempt(settings);
        ASSERT_THAT(refusal, is_unmet("loops, not 1000000"));
        settings.maze->loops = static_cast<int>(number_after(refusal, "room for "));
        EXPECT_GT(settings.maze->loops, 2 * side);
        sound(settings);
    }
}

} // namespace
} // namespace cityloom::test
