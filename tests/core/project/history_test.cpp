#include "core/project/edits.hpp"
#include "core/project/history.hpp"
#include "tests/support/matchers.hpp"

namespace cityloom::test {
namespace {

Document with_seed(Seed seed) {
    return {.project = {seed}};
}

TEST(History, AGestureIsOneStep) {
    History history(with_seed(1));
    history.commit(with_seed(2), "Drag");
    history.commit(with_seed(3), "Drag");
    history.end_gesture();
    history.commit(with_seed(4), "Drag");
    history.undo();
    EXPECT_EQ(history.current().project.seed, 3);
    history.undo();
    EXPECT_EQ(history.current().project.seed, 1);
    EXPECT_EQ(history.undo_label(), "");
    history.redo();
    history.commit(with_seed(9), "Type");
    EXPECT_EQ(history.redo_label(), "");
}

TEST(History, AGestureThatIsCancelledOrComesBackLeavesNoStep) {
    History history(with_seed(1));
    history.commit(with_seed(2), "Drag");
    history.cancel_gesture();
    history.commit(with_seed(2), "Drag");
    history.commit(with_seed(1), "Drag");
    history.end_gesture();
    EXPECT_EQ(history.undo_label() + history.redo_label(), "");
}

TEST(Edits, PinsAndWeightsFollowAPrototype) {
    DistrictSettings settings = maze(8, 8);
    settings.pins = {{{3, 3}, "cross"}, {{5, 5}, "block"}};
    settings.weights = {{"cross", 7}};
    Document document = document_of(settings, blocks_kit());
    const DistrictSettings& now = document.project.districts[0].settings;
    const int cross = blocks_kit()->find_prototype("cross");

    EXPECT_THAT(verdict(rename_prototype(document, blocks_kit()->file, cross, "tee")), is_bad_input("two prototypes"));
    EXPECT_EQ(now, settings);
    ASSERT_EQ(verdict(rename_prototype(document, blocks_kit()->file, cross, "plaza")), "done");
    EXPECT_EQ(now.pins[0].prototype, "plaza");
    EXPECT_EQ(now.weights, (WeightOverrides{{"plaza", 7}}));
    ASSERT_EQ(verdict(remove_prototype(document, blocks_kit()->file, cross)), "done");
    EXPECT_EQ(now.pins.size() + now.weights.size(), 1);
}

TEST(Edits, TheSuggestedMazeCanBeGeneratedOnAnyOutline) {
    Random random(10);
    for (Seed seed = 0; seed < 150; ++seed) {
        DistrictSettings settings{random_district(random).outline};
        set_mode(settings, Mode::Maze, tile);
        EXPECT_EQ(attempt(settings, blocks_kit(), seed), "done");
    }
}

} // namespace
} // namespace cityloom::test
