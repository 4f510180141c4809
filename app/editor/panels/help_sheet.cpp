#include "app/editor/panels/commands.hpp"
#include "app/editor/panels/panels.hpp"
#include "app/editor/ui/imgui_compat.hpp"
#include "app/editor/ui/widgets.hpp"

namespace cityloom::editor {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 11> gestures{{
    {"Pan", "Drag"},
    {"Pan", "Shift+scroll"},
    {"Orbit", "Right-drag"},
    {"Orbit", "Alt+drag, Alt+scroll"},
    {"Zoom to the cursor", "Scroll"},
    {"Add a corner", "Drag a side's dot"},
    {"Remove a corner", "Right-click it"},
    {"Invert snapping", "Hold Shift"},
    {"Unpin the cell", "Delete"},
    {"Back out", "Escape"},
    {"Walk, and run", "W A S D, and Shift"},
}};

void line(std::string_view what, std::string_view keys) {
    const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - em(1);
    text(what);
    ImGui::SameLine();
    ImGui::SetCursorPosX(right - ImGui::CalcTextSize(keys.data(), keys.data() + keys.size()).x);
    text(keys, palette::bright);
}

void menu_section(Menu menu) {
    heading(menu_names[static_cast<int>(menu)]);
    for (const Command& command : all_commands())
        if (command.menu == menu && command.shortcut.key != 0) line(command.label, shortcut_text(command.shortcut));
}

} // namespace

void draw_help_sheet(Workbench& bench) {
    if (!bench.shows_help || !begin_dialog("help", "Keys and mouse", em(60))) return;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.4), em(0.25)});
    if (ImGui::BeginTable("columns", 3, ImGuiTableFlags_SizingStretchSame)) {
        ImGui::TableNextColumn();
        heading("In the viewport");
        for (const auto& [what, how] : gestures) line(what, how);
        menu_section(Menu::Tools);
        ImGui::TableNextColumn();
        for (const Menu menu : {Menu::File, Menu::Edit, Menu::Generate}) menu_section(menu);
        ImGui::TableNextColumn();
        for (const Menu menu : {Menu::View, Menu::Debug}) menu_section(menu);
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
    ImGui::Spacing();
    if (primary_button("Close", em(6.5)) || bench.input.pressed(GLFW_KEY_ESCAPE) ||
        bench.input.pressed(GLFW_KEY_ENTER) || bench.input.pressed(GLFW_KEY_F1)) {
        bench.shows_help = false;
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

} // namespace cityloom::editor
