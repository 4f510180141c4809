#include "app/bundled.hpp"
#include "app/editor/state/attachments.hpp"
#include "app/editor/state/problems.hpp"
#include "app/editor/state/scene_builder.hpp"
#include "core/kit/kit_file.hpp"
#include "core/project/edits.hpp"
#include "tests/app/editor/editor_fixture.hpp"
#include "tests/support/matchers.hpp"

namespace cityloom::test {
namespace {

using editor::Autosave;
using editor::Showing;

class Editing : public EditorTest {
protected:
    void set_weight(double weight) {
        editor.edit_selected_kit("Weigh", [weight](Kit& kit) { kit.prototypes[1].weight = weight; });
        editor.session.end_gesture();
    }

    double weight() const { return editor.kit_of(*editor.selected())->prototypes[1].weight; }

    void set_weight_on_disk(double weight) {
        Kit kit = load_kit(work / "kit.json").value();
        kit.prototypes[1].weight = weight;
        work.write("kit.json", kit_text(kit));
    }
};

TEST_F(Editing, TheLastGoodResultStaysWithTheReasonAndIsNeverExported) {
    const District* good = &shown();
    change([](DistrictSettings& district) { district.maze->start = spot(-3, 2); });
    EXPECT_EQ(&shown(), good);
    EXPECT_THAT(verdict(editor.export_layout(work / "out.json")), is_bad_input("is in no cell"));

    editor.select(std::nullopt);
    const editor::Problem problem = editor::list_problems(editor).at(0);
    EXPECT_EQ(problem.setting, "maze.start");
    editor::select_cause(editor, problem);
    EXPECT_EQ(editor.selection.cell, (Cell{-3, 2}));
    EXPECT_NE(editor.selected(), nullptr);
}

TEST_F(Editing, MockupAndClearChangeTheViewAndNotTheDocument) {
    editor::SceneBuilder builder;
    editor.show(Showing::Mockup);
    editor.settle();
    EXPECT_THAT(shown().plan.route, IsEmpty());
    editor.show(Showing::Nothing);
    builder.update(editor);
    EXPECT_EQ(builder.scene().groups.size(), 0);
    editor.show(Showing::City);
    editor.settle();
    builder.update(editor);
    EXPECT_EQ(builder.scene().groups.size(), 1);
    EXPECT_EQ(shown().plan.route.size(), 51);
    EXPECT_FALSE(editor.session.is_modified());
}

TEST_F(Editing, ADrawnSeedHoldsThroughEditsAndCanBeKept) {
    editor.set_seed(0);
    change([](DistrictSettings& district) { district.border = false; });
    const wfc::Tiles drawn = shown().tiles;
    editor.set_seed(editor.seed());
    editor.show(Showing::City);
    editor.settle();
    EXPECT_EQ(shown().tiles, drawn);
}

TEST_F(Editing, DeletingADistrictLeavesTheOthersAsTheyWereEvenAfterReopening) {
    editor.edit("Draw", [&](Document& document) -> Result<> {
        editor.select(add_district(document, rectangle(9, 9), work / "kit.json"));
        return {};
    });
    editor.settle();
    EXPECT_THAT(editor::list_problems(editor).at(0).text, HasSubstr(R"("District" overlaps "Town")"));
    const wfc::Tiles before = shown().tiles;
    editor.edit("Delete", [](Document& document) -> Result<> {
        remove_district(document, 0);
        return {};
    });
    ASSERT_EQ(verdict(editor.save(work / "city.json")), "done");
    ASSERT_EQ(verdict(editor.open(work / "city.json")), "done");
    editor.settle();
    EXPECT_EQ(shown().tiles, before);
}

TEST_F(Editing, KitEditsAreUndoneSavedAndRefusedIfInvalid) {
    set_weight(3);
    EXPECT_TRUE(editor.session.is_modified());
    EXPECT_FALSE(editor.edit_selected_kit("Break", [](Kit& kit) { kit.prototypes[0].rotations.clear(); }));
    ASSERT_EQ(verdict(editor.save(work / "city.json")), "done");
    EXPECT_FALSE(editor.session.is_modified());
    EXPECT_EQ(load_kit(work / "kit.json").value().prototypes[1].weight, 3);
    editor.session.undo();
    EXPECT_EQ(weight(), blocks_kit()->prototypes[1].weight);
    EXPECT_TRUE(editor.session.is_modified());
}

TEST_F(Editing, ABundledExampleAndKitAreSavedAsCopiesThatWork) {
    const std::string installed = read_file(default_kit()).value() + read_file(demo_project()).value();
    ASSERT_EQ(verdict(editor.open(demo_project())), "done");
    set_weight(3);
    ASSERT_EQ(
        verdict(attach_prefab(editor, work.write("art/mine.obj", "v 0 0 0\nv 1 0 0\nv 0 0 -1\nf 1 2 3\n"), false)),
        "done");
    EXPECT_TRUE(editor.session.needs_file());
    EXPECT_THAT(verdict(editor.save(demo_project())), is_bad_input("come with Cityloom"));
    ASSERT_EQ(verdict(editor.save(work / "mine.json")), "done");

    EXPECT_EQ(read_file(default_kit()).value() + read_file(demo_project()).value(), installed);
    EXPECT_THAT(work.read("mine.json"), HasSubstr(R"("kit": "blocks-kit/kit.json")"));
    EXPECT_THAT(work.read("blocks-kit/kit.json"), HasSubstr(R"("../art/mine.obj")"));
    EXPECT_EQ(work.cityloom({"check", "mine.json"}).status, 0);
    editor.session.undo();
    EXPECT_EQ(editor.selected()->kit, work / "blocks-kit/kit.json");
}

TEST_F(Editing, AKitReloadsWhenItChangesOnDiskAndUndoDoesNotBringTheOldOneBack) {
    change([](DistrictSettings& district) { district.border = false; });
    EXPECT_FALSE(editor.do_chores());
    set_weight_on_disk(0.125);
    EXPECT_TRUE(editor.do_chores());
    editor.session.undo();
    EXPECT_EQ(weight(), 0.125);
    EXPECT_FALSE(editor.session.is_modified());

    work.write("kit.json", "{ half written");
    editor.do_chores();
    editor.settle();
    EXPECT_THAT(editor::list_problems(editor).at(0).text, HasSubstr("kit.json: line 1"));
}

TEST_F(Editing, AMeshReloadsWhenItChangesOnDisk) {
    ASSERT_EQ(verdict(attach_kit(editor, work.write_blocks_kit())), "done");
    editor.settle();
    work.write("kit/block_1.obj", "v 0 0 0\nv 1 0 0\nv 0 0 -1\nf 1 2 3\n");
    EXPECT_TRUE(editor.do_chores());
    editor.settle();
    EXPECT_EQ(editor.result_of(*editor.selected())->last_good->models->prototypes[0][0].model->triangles, 1);
}

TEST_F(Editing, SavingOverAnotherProgramsChangesOrCommentsKeepsThem) {
    const std::string commented = "// by hand\n" + work.read("city.json");
    ASSERT_EQ(verdict(editor.open(work.write("city.json", commented))), "done");
    set_weight(3);
    set_weight_on_disk(0.125);
    editor.do_chores();
    EXPECT_EQ(weight(), 3);
    ASSERT_EQ(verdict(editor.save(work / "city.json")), "done");
    EXPECT_EQ(load_kit(work / "kit.json.bak").value().prototypes[1].weight, 0.125);
    EXPECT_EQ(work.read("city.json.bak"), commented);
    EXPECT_THAT(editor.notice.text, HasSubstr("kit.json.bak"));
}

TEST_F(Editing, AFailedOpenOrSaveLosesNothing) {
    set_weight(3);
    EXPECT_THAT(verdict(editor.open(work.write("other.json", "[]"))), is_bad_input("other.json"));
    EXPECT_THAT(verdict(editor.save(work / "no/such/folder.json")), is_bad_input("does not exist"));
    EXPECT_TRUE(editor.session.is_modified());
    EXPECT_EQ(weight(), 3);
}

TEST_F(Editing, OnlyAnEditorThatHasEndedLeavesWorkToRecover) {
    std::optional<editor::Editor> other(std::in_place, work / "state", [] {});
    ASSERT_EQ(verdict(other->open(work / "city.json")), "done");
    other->set_seed(99);
    other->edit_selected_kit("Weigh", [](Kit& kit) { kit.prototypes[1].weight = 3; });
    other->do_chores();
    EXPECT_THAT(editor.session.autosaves().abandoned(), IsEmpty());
    other.reset();

    ASSERT_EQ(verdict(editor.recover(Autosave::read(editor.session.autosaves().abandoned().at(0)).value())), "done");
    EXPECT_EQ(editor.document().file, work / "city.json");
    EXPECT_EQ(editor.seed(), 99);
    EXPECT_EQ(weight(), 3);
    EXPECT_TRUE(editor.session.is_modified());
    EXPECT_THAT(editor.session.autosaves().abandoned(), IsEmpty());
}

TEST_F(Editing, PreferencesAndRecentFilesOutliveTheEditor) {
    editor.preferences.walking_speed = 5;
    editor.do_chores();
    const editor::Editor next(work / "state", [] {});
    EXPECT_EQ(next.preferences.walking_speed, 5);
    EXPECT_THAT(next.preferences.recent_files, ElementsAre(work / "city.json"));
}

TEST_F(Editing, DroppedFilesAreToldApartAndAPictureLiesOnTheGround) {
    EXPECT_EQ(editor::kind_of_file(work / "city.json"), editor::FileKind::Project);
    EXPECT_EQ(editor::kind_of_file(work / "kit.json"), editor::FileKind::Kit);
    EXPECT_EQ(editor::kind_of_file(work / "TILE.OBJ"), editor::FileKind::Mesh);
    EXPECT_THAT(verdict(attach_reference(editor, work.write("notes.txt", "hello"))), is_bad_input("is not an image"));

    ASSERT_EQ(verdict(save_png(Image::blank(40, 10), work / "map.png")), "done");
    ASSERT_EQ(verdict(attach_reference(editor, work / "map.png")), "done");
    editor::SceneBuilder builder;
    builder.update(editor);
    EXPECT_EQ(builder.scene().groups.at(0).tint.area.size(), Point(600, 150));
}

} // namespace
} // namespace cityloom::test
