#include "app/bundled.hpp"
#include "app/editor/panels/commands.hpp"
#include "app/editor/panels/panels.hpp"
#include "app/editor/ui/imgui_compat.hpp"
#include "app/editor/ui/widgets.hpp"
#include "core/base/maths.hpp"

namespace cityloom::editor {
namespace {

std::vector<Path> example_projects() {
    std::error_code ignored;
    std::vector<Path> files;
    for (const auto& entry : std::filesystem::directory_iterator(bundled_projects_folder(), ignored))
        if (entry.path().extension() == ".json") files.push_back(entry.path());
    std::ranges::sort(files);
    return files;
}

void project_items(Workbench& bench, const std::vector<Path>& files) {
    for (int i = 0; i < count_of(files); ++i) {
        const IdScope scope(i);
        if (ImGui::MenuItem(utf8(files[i].stem()).c_str())) bench.dialogs.open(files[i]);
        tooltip(utf8(files[i]));
    }
}

void project_menus(Workbench& bench) {
    const std::vector<Path> recent = bench.editor.preferences.recent_files;
    if (ImGui::BeginMenu("Open recent", !recent.empty())) {
        project_items(bench, recent);
        ImGui::EndMenu();
    }
    if (ImGui::BeginMenu("Examples")) {
        project_items(bench, example_projects());
        ImGui::EndMenu();
    }
}

void command_item(Workbench& bench, const Command& command) {
    const History& history = bench.editor.session.history();
    const std::string object = command.label == "Undo"   ? history.undo_label()
                               : command.label == "Redo" ? history.redo_label()
                                                         : "";
    const std::string label = std::string(command.label) + (object.empty() ? "" : ": " + object);
    if (command.starts_group) ImGui::Separator();
    if (ImGui::MenuItem(label.c_str(), shortcut_text(command.shortcut).c_str(), command.checked(bench),
                        command.enabled(bench)))
        run(command, bench);
    if (command.label == "Open…") project_menus(bench);
}

} // namespace

void draw_menu_bar(Workbench& bench) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.8), em(0.5)});
    if (ImGui::BeginMainMenuBar()) {
        for (int menu = 0; menu < count_of(menu_names); ++menu) {
            if (!ImGui::BeginMenu(menu_names[menu])) continue;
            for (const Command& command : all_commands())
                if (command.menu == static_cast<Menu>(menu)) command_item(bench, command);
            if (bench.input.pressed(GLFW_KEY_ESCAPE)) ImGui::CloseCurrentPopup();
            ImGui::EndMenu();
        }
        ImGui::EndMainMenuBar();
    }
    ImGui::PopStyleVar();
}

} // namespace cityloom::editor
