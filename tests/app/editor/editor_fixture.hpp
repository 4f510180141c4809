#pragma once

#include "app/editor/tools/tool.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/workspace.hpp"

namespace cityloom::test {

/// An editor with no window, looking down on a 12 x 10 maze that is saved as city.json.
class EditorTest : public testing::Test {
protected:
    EditorTest() {
        editor.camera = {.kind = ViewKind::Top, .size = {1000, 800}};
        open(maze(12, 10, 50));
    }

    void open(const DistrictSettings& settings, const KitPtr& kit = blocks_kit()) {
        EXPECT_EQ(verdict(editor.open(work.write_project(document_of(settings, kit)))), "done");
        editor.settle();
    }

    const DistrictSettings& settings() const { return editor.selected()->settings; }
    const District& shown() const { return *editor.shown(*editor.selected()); }

    void change(const std::function<void(DistrictSettings&)>& edit) {
        editor.edit_selected("Change", [&](DistrictEntry& district) { edit(district.settings); });
        editor.session.end_gesture();
        editor.settle();
    }

    Workspace work;
    editor::Editor editor{work / "state", [] {}};
};

} // namespace cityloom::test
