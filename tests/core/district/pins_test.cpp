#include "tests/support/matchers.hpp"

namespace cityloom::test {
namespace {

TEST(Pins, AreKeptWithEveryPromiseOrNamed) {
    Random random(7);
    int kept = 0;
    for (Seed seed = 0; seed < 800; ++seed) {
        const KitPtr kit = seed % 2 == 0 ? blocks_kit() : streets_kit();
        DistrictSettings settings = random_district(random);
        const Result<District> unpinned = generate_district(settings, kit, seed);
        if (!unpinned) continue;
        std::vector<Cell> cells;
        unpinned->for_each_tile([&](Cell cell, int) { cells.push_back(cell); });
        random.shuffle(cells);
        for (int i = random.between(1, 3); i > 0; --i) {
            const Prototype& prototype = random.pick(kit->prototypes);
            settings.pins.push_back(
                {cells[i], prototype.name,
                 random.chance(0.5) ? std::optional(random.pick(prototype.rotations)) : std::nullopt});
        }
        const Result<District> district = generate_district(settings, kit, seed);
        if (district)
            ASSERT_THAT(broken_promises(settings, *district), IsEmpty()) << seed;
        else
            ASSERT_THAT(verdict(district), testing::ContainsRegex("^unmet: .*(pin|room for)")) << seed;
        kept += district ? 1 : 0;
    }
    EXPECT_GT(kept, 450);
}

TEST(Pins, AnyOneStreetAwayFromTheEdgeJoinsTheMaze) {
    Random random(8);
    for (Seed seed = 0; seed < 200; ++seed) {
        DistrictSettings settings = maze(16, 16, 90);
        const Cell cell{random.between(2, 13), random.between(2, 13)};
        settings.pins = {{cell, random.pick(std::array{"dead_end", "corner", "straight", "tee", "cross"}), 0}};
        const District district = sound(settings, streets_kit(), seed);
        EXPECT_THAT(district.plan.roles[district.grid.box.index_of(cell)], testing::AnyOf(Role::Route, Role::Branch));
    }
}

TEST(Pins, AHundredScatteredStreetsAllJoinTheMaze) {
    for (Seed seed = 0; seed < 4; ++seed) {
        Random random(seed);
        DistrictSettings settings = maze(64, 64, 1600);
        for (int i = 0; i < 100; ++i)
            settings.pins.push_back({{2 + i % 10 * 6 + random.below(4), 2 + i / 10 * 6 + random.below(4)},
                                     random.pick(std::array{"corner", "straight", "tee", "cross"})});
        EXPECT_NO_THROW(sound(settings, streets_kit(), seed)) << seed;
    }
}

TEST(Pins, OneThatSuitsThePlanLeavesTheStreetsAlone) {
    DistrictSettings settings = maze(14, 14, 80);
    settings.pins = {{{7, 7}, "block"}, {{3, 10}, "cross"}};
    const District before = sound(settings);
    for (const int cell : {before.plan.route[5], before.plan.route[40]})
        settings.pins.push_back({before.grid.box.cell_at(cell), before.table->prototype_of(before.tiles[cell]).name,
                                 before.variant_at(cell).rotation});
    EXPECT_EQ(open_ways(sound(settings)), open_ways(before));
}

TEST(Pins, OnlyAPinPlacesAPrototypeOfWeightZero) {
    DistrictSettings settings = plain(20, 20, Mode::Mockup);
    settings.weights = {{"cross", 0}};
    settings.pins = {{{5, 5}, "cross"}};
    const District district = sound(settings, streets_kit());
    EXPECT_EQ(std::ranges::count(district.tiles, district.tiles[district.grid.box.index_of({5, 5})]), 1);
}

TEST(Pins, ASolidOneCountsAsUnreachableInAConnectedDistrict) {
    DistrictSettings settings = plain(8, 8, Mode::Connected);
    settings.pins = {{{3, 3}, "block"}};
    EXPECT_THAT(attempt(settings), is_unmet("Raise unreachable to at least 1"));
    settings.unreachable = 4;
    EXPECT_EQ(attempt(settings), "done");
}

TEST(Pins, BadOnesAreRefusedByTheirPlace) {
    const auto with_pins = [](const std::vector<Pin>& pins) {
        DistrictSettings settings = maze(8, 8);
        settings.pins = pins;
        return attempt(settings);
    };
    EXPECT_THAT(with_pins({{{30, 3}, "cross"}}), is_bad_input("pins.0.cell"));
    EXPECT_THAT(with_pins({{{3, 3}, "cros"}}), is_bad_input(R"(You may mean "cross")"));
    EXPECT_THAT(with_pins({{{3, 3}, "cross", 90}}), is_bad_input("does not allow"));
    EXPECT_THAT(with_pins({{{3, 3}, "cross"}, {{3, 3}, "tee"}}), is_bad_input("pins.1: two pins"));
    EXPECT_THAT(with_pins({{{0, 3}, "cross"}}), is_unmet("would lead out of the district"));
}

} // namespace
} // namespace cityloom::test
