#include "app/editor/panels/commands.hpp"

#include "app/editor/ui/imgui_compat.hpp"
#include "app/editor/ui/widgets.hpp"
#include "core/project/edits.hpp"

#include <fmt/core.h>

namespace cityloom::editor {
namespace {

/// Escape backs out of one thing at a time.
void back_out(Workbench& bench) {
    Editor& editor = bench.editor;
    if (editor.camera.kind == ViewKind::Walk)
        run(command_called("Walk the streets"), bench);
    else if (bench.tool->cancel(editor))
        return;
    else if (bench.tool_kind != ToolKind::Select)
        bench.choose_tool(ToolKind::Select);
    else if (editor.selection.cell)
        editor.selection.cell.reset();
    else
        editor.timeline.leave();
}

void erase(Workbench& bench) {
    Editor& editor = bench.editor;
    if (bench.tool->erase(editor) || !editor.selection.cell) return;
    editor.edit_selected("Remove a pin",
                         [&](DistrictEntry& district) { remove_pin(district.settings, *editor.selection.cell); });
}

void run_shortcut(Workbench& bench, KeyPress press) {
    if (press == KeyPress{GLFW_KEY_Y, GLFW_MOD_CONTROL}) press = command_called("Redo").shortcut;
    const auto found = std::ranges::find(all_commands(), press, &Command::shortcut);
    const bool has_command = found != all_commands().end();
    if (ImGui::GetIO().WantTextInput) { // the field has the keys, but for the file commands
        if (has_command && found->menu == Menu::File) run(*found, bench);
    } else if (press.key == GLFW_KEY_ESCAPE) {
        back_out(bench);
    } else if (ImGui::IsAnyMouseDown()) {
        return;
    } else if (has_command) {
        if (bench.editor.camera.kind != ViewKind::Walk || found->menu != Menu::Debug)
            run(*found, bench); // the arrows walk
    } else if (press.key == GLFW_KEY_ENTER) {
        bench.tool->confirm(bench.editor);
    } else if (press.key == GLFW_KEY_DELETE || press.key == GLFW_KEY_BACKSPACE) {
        erase(bench);
    }
}

} // namespace

const Command& command_called(std::string_view label) {
    return all_commands().at(std::ranges::find(all_commands(), label, &Command::label) - all_commands().begin());
}

std::string shortcut_text(KeyPress shortcut) {
    static const std::map<int, std::string> names{{GLFW_KEY_SPACE, "Space"},
                                                  {GLFW_KEY_DELETE, "Delete"},
                                                  {GLFW_KEY_LEFT, "←"},
                                                  {GLFW_KEY_RIGHT, "→"},
                                                  {GLFW_KEY_HOME, "Home"},
                                                  {GLFW_KEY_END, "End"},
                                                  {GLFW_KEY_COMMA, "Comma"},
                                                  {GLFW_KEY_PERIOD, "Full stop"},
                                                  {GLFW_KEY_EQUAL, "Plus"},
                                                  {GLFW_KEY_MINUS, "Minus"},
                                                  {0, ""}};
    const std::string key = names.contains(shortcut.key)  ? names.at(shortcut.key)
                            : shortcut.key >= GLFW_KEY_F1 ? fmt::format("F{}", shortcut.key - GLFW_KEY_F1 + 1)
                                                          : std::string(1, static_cast<char>(shortcut.key));
    return fmt::format("{}{}{}", (shortcut.modifiers & GLFW_MOD_CONTROL) != 0 ? "Ctrl+" : "",
                       (shortcut.modifiers & GLFW_MOD_SHIFT) != 0 ? "Shift+" : "", key);
}

void run(const Command& command, Workbench& bench) {
    if (!command.enabled(bench)) return;
    bench.editor.session.end_gesture();
    bench.editor.notice = {};
    command.run(bench);
    bench.editor.session.end_gesture();
    bench.editor.update();
}

void run_shortcuts(Workbench& bench) {
    if (bench.dialogs.is_open() || any_popup_open()) return;
    for (const KeyPress press : bench.input.presses) run_shortcut(bench, press);
    // A key that opens a dialog must not also answer it.
    if (bench.dialogs.is_open() || bench.shows_help) bench.input.presses.clear();
}

void command_buttons(Workbench& bench, std::initializer_list<std::string_view> labels) {
    for (const std::string_view& label : labels) {
        const Command& command = command_called(label);
        const std::string keys = shortcut_text(command.shortcut);
        const bool on = command.checked(bench);
        const bool pauses = on && std::string_view(command.icon) == icon::play;
        if (&label != labels.begin()) ImGui::SameLine(0, em(0.2));
        if (icon_button(pauses ? icon::pause : command.icon,
                        fmt::format("{}{}", label, keys.empty() ? "" : "   " + keys), on, command.enabled(bench)))
            run(command, bench);
    }
}

} // namespace cityloom::editor
