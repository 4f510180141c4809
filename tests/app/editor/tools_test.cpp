#include "app/editor/tools/handles.hpp"
#include "app/editor/tools/walk.hpp"
#include "core/base/maths.hpp"
#include "tests/app/editor/editor_fixture.hpp"
#include "tests/support/matchers.hpp"

namespace cityloom::test {
namespace {

using editor::Pointer;
using editor::ToolKind;

class Tools : public EditorTest {
protected:
    Pointer at(Point world, bool shift = false) const { return {editor.camera.project({world, 0}).value(), shift}; }

    void click(Point world) {
        if (tool->press(editor, at(world)))
            tool->release(editor);
        else
            tool->click(editor, at(world));
    }

    void drag(Point from, Point to, bool shift = false) {
        ASSERT_TRUE(tool->press(editor, at(from)));
        tool->drag(editor, at((from + to) / 2.0, shift));
        tool->drag(editor, at(to, shift));
        tool->release(editor);
        editor.settle();
    }

    void use(ToolKind kind) { tool = editor::make_tool(kind); }

    std::unique_ptr<editor::Tool> tool = editor::make_tool(ToolKind::Select);
};

TEST_F(Tools, ADraggedCornerSnapsIsFollowedAndUndoesInOneStep) {
    drag({360, 0}, {424, -26});
    EXPECT_EQ(settings().outline[1], Point(420, -30));
    EXPECT_GT(shown().grid.cell_count, 120);
    editor.session.undo();
    EXPECT_FALSE(editor.session.is_modified());

    drag({360, 0}, {424, -26}, true);
    EXPECT_EQ(settings().outline[1], Point(424, -26));
}

TEST_F(Tools, EscapeTakesADragBack) {
    ASSERT_TRUE(tool->press(editor, at({360, 0})));
    tool->drag(editor, at({300, 60}));
    EXPECT_TRUE(editor.session.is_modified());
    EXPECT_TRUE(tool->cancel(editor));
    tool->drag(editor, at({270, 60}));
    EXPECT_FALSE(editor.session.is_modified());
}

TEST_F(Tools, CornersAreInsertedAndRemovedDownToThree) {
    drag({180, 0}, {180, -60});
    EXPECT_THAT(settings().outline,
                ElementsAre(Point(0, 0), Point(180, -60), Point(360, 0), Point(360, 300), Point(0, 300)));
    click({180, -60});
    EXPECT_TRUE(tool->erase(editor));
    tool->secondary_click(editor, at({0, 300}));
    tool->secondary_click(editor, at({360, 0}));
    EXPECT_THAT(settings().outline, ElementsAre(Point(0, 0), Point(360, 0), Point(360, 300)));
    EXPECT_THAT(editor.notice.text, HasSubstr("at least 3"));
}

TEST_F(Tools, MovingAndTurningADistrictCarriesItsResultAlong) {
    const District* before = &shown();
    drag({180, 150}, {240, 120});
    EXPECT_EQ(editor.selected()->placement, (Placement{{60, -30}}));

    const auto handles = editor::handles_of(editor);
    const Point knob = std::ranges::find(handles, editor::Handle::Kind::Turn, &editor::Handle::kind)->point;
    drag(editor.selected()->placement.to_world(knob), {243, 200});
    EXPECT_EQ(editor.selected()->placement.rotation, 90);
    EXPECT_EQ(editor.selected()->placement.to_world({180, 150}), Point(240, 120));
    EXPECT_EQ(&shown(), before);

    drag(editor.selected()->placement.to_world({15, 15}), editor.selected()->placement.to_world({100, 50}));
    EXPECT_EQ(settings().maze->start, spot(3, 1));
}

TEST_F(Tools, ClicksDrawADistrictThatGeneratesAtOnce) {
    use(ToolKind::Outline);
    for (const Point corner : {Point{421, 2}, {660, 0}, {500, 500}}) click(corner);
    tool->erase(editor);
    for (const Point corner : {Point{660, 240}, {420, 270}, {420, 0}}) click(corner);
    editor.settle();
    EXPECT_TRUE(tool->finished());
    EXPECT_EQ(editor.selected()->name, "District");
    EXPECT_THAT(settings().outline, ElementsAre(Point(420, 0), Point(660, 0), Point(660, 240), Point(420, 270)));
    EXPECT_THAT(broken_promises(settings(), shown()), IsEmpty());
}

TEST_F(Tools, AHoleIsCutInTheDistrictsOwnFrame) {
    editor.edit_selected("Move", [](DistrictEntry& district) { district.placement = {{30, 0}}; });
    use(ToolKind::Hole);
    for (const Point corner : {Point{120, 90}, {180, 90}, {180, 150}, {120, 150}}) click(corner);
    tool->confirm(editor);
    editor.settle();
    EXPECT_EQ(settings().holes.at(0).at(0), Point(90, 90));
    EXPECT_EQ(shown().grid.cell_count, 116);
}

TEST_F(Tools, PlacingFinishMakesAMazeAndPinsTurnWithEachClick) {
    open(plain(12, 10, Mode::Connected));
    use(ToolKind::Finish);
    click({200, 100});
    EXPECT_EQ(settings().mode, Mode::Maze);
    EXPECT_EQ(settings().maze->finish, spot(6, 3));

    use(ToolKind::Pin);
    editor.selection.prototype = blocks_kit()->find_prototype("straight");
    for (const std::optional<int> rotation : {std::optional<int>{}, {0}, {90}, {}}) {
        click({100, 160});
        EXPECT_THAT(settings().pins, ElementsAre(Pin{{3, 5}, "straight", rotation}));
    }
    tool->secondary_click(editor, at({100, 160}));
    EXPECT_THAT(settings().pins, IsEmpty());
}

TEST_F(Tools, AClickSelectsACellAndTheRulerMeasures) {
    click({100, 220});
    EXPECT_EQ(editor.selection.cell, (Cell{3, 7}));

    use(ToolKind::Ruler);
    click({0, 0});
    click({84, 112});
    editor::Sketch sketch;
    tool->sketch(editor, std::nullopt, sketch);
    EXPECT_EQ(sketch.marks.back().text, "140.0 m  ·  4.7 tiles  ·  100 s on foot");
}

TEST_F(Tools, TheWalkerCanFollowTheRouteToFinish) {
    ASSERT_TRUE(editor::begin_walk(editor));
    const District& district = shown();
    for (int i = 1; i < count_of(district.plan.route); ++i) {
        if (i > 1)
            editor.camera.heading =
                90 * (number_of(district.grid.side_towards(district.plan.route[i - 1], district.plan.route[i])) - 1);
        editor::walk(editor, {0, tile});
    }
    EXPECT_EQ(cell_containing(editor.camera.target, tile), (Cell{11, 9}));
}

TEST_F(Tools, TheWalkerCrossesNoWallOrBarrier) {
    change([](DistrictSettings& district) { district.weights = {{"cross", 100}}; });
    ASSERT_TRUE(editor::begin_walk(editor));
    const CellGrid& grid = shown().grid;
    Random random(1);
    std::set<int> visited;
    for (int step = 0, cell = grid.box.index_of({0, 0}); step < 40'000; ++step) {
        if (step % 12 == 0) editor.camera.heading = random.below(360);
        editor::walk(editor, {0, 4});
        const int next = grid.box.index_of(cell_containing(editor.camera.target, tile));
        ASSERT_TRUE(next == cell || shown().is_open(cell, grid.side_towards(cell, next)));
        visited.insert(cell = next);
    }
    EXPECT_GT(visited.size(), 10);
}

} // namespace
} // namespace cityloom::test
