#include "app/editor/state/explanations.hpp"
#include "app/editor/state/scene_builder.hpp"
#include "core/project/edits.hpp"
#include "tests/app/editor/editor_fixture.hpp"
#include "tests/support/matchers.hpp"

namespace cityloom::test {
namespace {

using editor::Grain;
using editor::Phase;

class Debugging : public EditorTest {
protected:
    const District& run() const { return *timeline.details()->district; }
    std::string last_step() const { return editor::describe_last_step(timeline); }

    void play_on() {
        timeline.steps_per_second = 1e6;
        timeline.toggle_play();
        timeline.advance(100);
    }

    editor::Timeline& timeline = editor.timeline;
};

TEST_F(Debugging, CoarseStepsGoThroughThePlanAndEachCollapseAndComeBackTheSameWay) {
    timeline.seek(0);
    std::vector<std::int64_t> stops{0};
    std::vector<Phase> phases;
    while (timeline.position() < timeline.length()) {
        timeline.step(1, Grain::Coarse);
        stops.push_back(timeline.position());
        phases.push_back(timeline.phase());
    }
    EXPECT_FALSE(timeline.engaged());
    EXPECT_EQ(timeline.playback()->tiles(), shown().tiles);
    EXPECT_THAT(std::span(phases).first(5), testing::ElementsAreArray(editor::all_phases));
    EXPECT_GT(stops.size(), 30);

    for (stops.pop_back(); !stops.empty(); stops.pop_back()) {
        timeline.step(-1, Grain::Coarse);
        ASSERT_EQ(timeline.position(), stops.back());
    }
}

TEST_F(Debugging, FineStepsLayTheRouteACellAtATime) {
    timeline.seek(timeline.begin_of(Phase::Route));
    timeline.step(1, Grain::Fine);
    EXPECT_EQ(last_step(), "[0, 0, 0] is planned as route");
    timeline.seek(timeline.end_of(Phase::Route));
    EXPECT_EQ(last_step(), "[11, 9, 0] is planned as route");
}

TEST_F(Debugging, PlayingStopsAtACellOrAPrototype) {
    const Cell cell = run().grid.box.cell_at(run().plan.route[20]);
    timeline.breakpoints = {.cell = cell};
    play_on();
    EXPECT_FALSE(timeline.playing());
    EXPECT_EQ(timeline.playback()->last_step()->cell, cell);

    timeline.breakpoints = {.prototype = "tee"};
    timeline.seek(0);
    play_on();
    const Cell decided = timeline.playback()->last_step()->cell;
    EXPECT_EQ(run().table->prototype_of(timeline.playback()->options(decided).members().at(0)).name, "tee");
}

TEST_F(Debugging, ACellsStoryAccountsForEveryVariant) {
    timeline.seek((timeline.begin_of(Phase::Collapse) + timeline.length()) / 2);
    int blamed_on_neighbours = 0;
    run().for_each_tile([&](Cell cell, int) {
        const editor::CellStory story = editor::tell_story(run(), *timeline.playback(), cell);
        std::multiset<int> variants;
        double probability = 0;
        for (const editor::Option& option : story.options) {
            variants.insert(option.variant);
            probability += option.probability;
        }
        for (const editor::Loss& loss : story.losses) {
            variants.insert(loss.variants.begin(), loss.variants.end());
            if (!loss.neighbour) continue;
            EXPECT_THAT(
                loss.reason,
                testing::MatchesRegex(R"(The neighbour to the .*, could only show ".*", which ".*" cannot meet .*)"));
            ++blamed_on_neighbours;
        }
        EXPECT_EQ(variants.size(), 81);
        EXPECT_EQ(std::set(variants.begin(), variants.end()).size(), 81);
        EXPECT_NEAR(probability, 1, 1e-9);
    });
    EXPECT_GT(blamed_on_neighbours, 20);
}

TEST_F(Debugging, AForcedVariantBecomesAPinAndKeepsTheMazeAndThePosition) {
    const std::vector<Sides> ways = open_ways(shown());
    const std::int64_t position = timeline.begin_of(Phase::Collapse) + 60;
    timeline.seek(position);
    const auto undecided = std::ranges::find_if(
        run().plan.route, [&](int cell) { return timeline.playback()->tiles()[cell] == wfc::undecided; });
    const Cell cell = run().grid.box.cell_at(*undecided);
    const int unlikeliest = editor::tell_story(run(), *timeline.playback(), cell).options.back().variant;
    change([&](DistrictSettings& district) { set_pin(district, pin_for(cell, *run().table, unlikeliest)); });

    EXPECT_EQ(shown().tiles[shown().grid.box.index_of(cell)], unlikeliest);
    EXPECT_EQ(open_ways(shown()), ways);
    EXPECT_EQ(timeline.position(), position);
}

TEST_F(Debugging, ARunThatFailsStepsThroughItsRollbacksToItsFailure) {
    const DistrictSettings mockup = plain(6, 6, Mode::Mockup);
    int stepped = 0;
    for (Seed seed = 0; seed < 200 && stepped < 2; ++seed) {
        if (generate_district(mockup, sparse_kit(4, 9, seed), 1)) continue;
        open(mockup, sparse_kit(4, 9, seed));
        ASSERT_TRUE(timeline.next_contradiction());
        EXPECT_THAT(last_step(), testing::StartsWith("Contradiction"));
        if (timeline.position() == timeline.length()) continue;
        timeline.step(1, Grain::Fine);
        EXPECT_THAT(last_step(), testing::StartsWith("Rollback"));
        timeline.breakpoints = {.contradiction = true};
        play_on();
        EXPECT_THAT(last_step(), testing::StartsWith("Contradiction"));

        timeline.seek(timeline.length());
        EXPECT_TRUE(timeline.engaged());
        EXPECT_EQ(timeline.playback()->option_count(*editor.result_of(*editor.selected())->outcome.error->cell), 0);
        ++stepped;
    }
    EXPECT_EQ(stepped, 2);
}

TEST_F(Debugging, TheSceneShowsDecidedTilesOverAHeatMap) {
    editor::SceneBuilder builder;
    const auto tiles_drawn = [&] {
        builder.update(editor);
        std::size_t count = 0;
        for (const Chunk& chunk : builder.scene().groups.at(0).chunks)
            for (const Batch& batch : chunk.batches()) count += batch.instances.size();
        return count;
    };
    EXPECT_EQ(tiles_drawn(), 120);
    timeline.seek(timeline.length() - 40);
    const auto decided =
        std::ranges::count_if(timeline.playback()->tiles(), [](int variant) { return variant != wfc::undecided; });
    EXPECT_EQ(tiles_drawn(), decided);
    EXPECT_EQ(std::ranges::count(builder.scene().groups[0].tint.image->pixels, 255, &Rgba::a), 120 - decided);
    EXPECT_EQ(builder.legend().title, "Options left");
}

} // namespace
} // namespace cityloom::test
