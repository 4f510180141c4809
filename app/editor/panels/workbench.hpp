#pragma once

#include "app/editor/panels/file_dialogs.hpp"
#include "app/editor/state/problems.hpp"
#include "app/editor/tools/tool.hpp"
#include "app/editor/ui/tile_pictures.hpp"

namespace cityloom::editor {

enum class Tab : std::uint8_t { Inspector, Kit, Cell };

/// What the panels share. An edit replaces the document, so a panel that edits works from copies, not references.
struct Workbench {
    Workbench(Editor& edited, Renderer& drawing)
        : editor(edited), renderer(drawing), pictures(drawing), dialogs(edited) {}

    void choose_tool(ToolKind kind) {
        tool_kind = kind;
        tool = make_tool(kind);
        if (kind == ToolKind::Pin) tab = Tab::Kit;
    }

    Editor& editor;
    Renderer& renderer;
    TilePictures pictures;
    FileDialogs dialogs;

    Input input;
    std::vector<Problem> problems;
    ToolKind tool_kind = ToolKind::Select;
    std::unique_ptr<Tool> tool = make_tool(ToolKind::Select);
    Tab tab = Tab::Inspector;
    bool shows_help = false;
    bool wants_rename = false;
    double seconds = 0;                  ///< Since the last frame, if that was animating.
    bool is_animating = false;           ///< Set by whatever needs another frame without any input.
    std::optional<Camera> before_walk{}; ///< Where the camera returns to.
};

} // namespace cityloom::editor
