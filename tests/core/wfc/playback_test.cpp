#include "core/wfc/playback.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/problems.hpp"

namespace cityloom::test {
namespace {

using wfc::EventKind;

/// Several blocks of a kit that needs rollbacks.
class PlaybackTest : public testing::TestWithParam<Seed> {
protected:
    CellBox box{{24, 22, 0}, {44, 40, 1}};
    KitPtr kit = sparse_kit(3, 18, GetParam());
    std::shared_ptr<const wfc::Problem> problem =
        std::make_shared<const wfc::Problem>(free_problem(kit, box, GetParam()));
    std::shared_ptr<const wfc::Trace> trace = std::make_shared<const wfc::Trace>(wfc::Trace::record(problem));
    wfc::Playback playback{trace};
    Random random{GetParam()};

    wfc::StepNumber any_step() { return random.between(1, static_cast<int>(trace->step_count())); }
};

TEST_P(PlaybackTest, EndsWhereGeneratingAtOnceDoes) {
    wfc::Tiles tiles(box.volume(), wfc::undecided);
    const wfc::Solution solution = wfc::solve(*problem, box, tiles);
    playback.seek(trace->step_count());
    ASSERT_EQ(solution.has_value(), trace->solution().has_value());
    if (solution)
        EXPECT_EQ(playback.tiles(), tiles);
    else
        EXPECT_EQ(playback.option_count(solution.error().cell), 0);
}

TEST_P(PlaybackTest, AStepLooksTheSameFromEitherDirection) {
    for (int round = 0; round < 20; ++round) {
        const wfc::StepNumber step = any_step();
        wfc::Playback fresh(trace);
        fresh.seek(step);
        playback.seek(any_step());
        playback.seek(step);
        EXPECT_EQ(playback.tiles(), fresh.tiles());
        EXPECT_EQ(playback.queue(), fresh.queue());
    }
}

TEST_P(PlaybackTest, EachCollapseTakesACellWithTheFewestOptions) {
    for (int round = 0; round < 30; ++round) {
        const auto step = playback.find(any_step(), trace->step_count(), [](const wfc::Event& event, auto) {
            return event.kind == EventKind::Collapse;
        });
        if (!step) continue;
        playback.seek(*step);
        const Cell collapsed = playback.last_step()->cell;
        playback.seek(*step - 1);
        playback.pass()->core.for_each([&](Cell cell) {
            EXPECT_TRUE(playback.option_count(cell) == 1 ||
                        playback.option_count(cell) >= playback.option_count(collapsed));
        });
    }
}

TEST_P(PlaybackTest, EveryLostVariantNamesTheStepThatRemovedIt) {
    const VariantTable table(kit);
    wfc::Playback witness(trace);
    for (int round = 0; round < 25; ++round) {
        playback.seek(any_step());
        const Cell cell = box.cell_at(random.below(box.volume()));
        const std::vector<wfc::Removal> removals = playback.removals(cell);
        ASSERT_EQ(removals.size(), problem->options_at(cell).count() - playback.option_count(cell));
        if (removals.empty()) continue;
        const wfc::Removal& removal = random.pick(removals);
        witness.seek(removal.step - 1);
        EXPECT_TRUE(witness.options(cell).contains(removal.variant));
        witness.seek(removal.step);
        EXPECT_FALSE(witness.options(cell).contains(removal.variant));
        if (removal.kind != EventKind::Narrow) continue;
        EXPECT_EQ(witness.options(beside(cell, removal.side)), removal.neighbour_options);
        for (const int other : removal.neighbour_options.members())
            EXPECT_FALSE(fits(table, removal.variant, removal.side, other));
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, PlaybackTest, testing::Range<Seed>(0, 6));

} // namespace
} // namespace cityloom::test
