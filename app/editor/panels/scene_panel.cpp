#include "app/editor/panels/commands.hpp"
#include "app/editor/panels/panels.hpp"
#include "app/editor/ui/widgets.hpp"

#include <fmt/core.h>

namespace cityloom::editor {
namespace {

void draw_generate_buttons(Workbench& bench) {
    const float width = ImGui::GetContentRegionAvail().x;
    if (primary_button(fmt::format("{}  Generate", icon::generate), width)) run(command_called("Generate"), bench);
    tooltip("Show the city, which then follows every edit. With seed 0, draw a new seed.   F5");
    const auto toggle = [&](const char* label, std::string_view tip) {
        const Command& command = command_called(label);
        ImGui::PushStyleColor(ImGuiCol_Button, command.checked(bench) ? palette::selected : palette::control);
        if (ImGui::Button(label, {(width - ImGui::GetStyle().ItemSpacing.x) / 2, 0})) run(command, bench);
        ImGui::PopStyleColor();
        tooltip(fmt::format("{}   {}", tip, shortcut_text(command.shortcut)));
    };
    toggle("Mockup", "Preview the tiles from their sockets alone, with no street plan. The project is not changed.");
    ImGui::SameLine();
    toggle("Clear", "Empty the viewport of tiles, until the next Generate.");
}

void draw_seed(Workbench& bench) {
    Editor& editor = bench.editor;
    Project project{editor.document().project.seed};
    heading("Seed");
    ImGui::SetNextItemWidth(-3 * ImGui::GetFrameHeight() - 2 * em(0.2) - ImGui::GetStyle().ItemSpacing.x);
    if (ImGui::InputScalar("##seed", ImGuiDataType_U64, &project.seed)) editor.set_seed(project.seed);
    tooltip(settings_of(project).front().help);
    ImGui::SameLine();
    command_buttons(bench, {"Previous seed", "Next seed", "Reroll the seed"});
    if (project.seed != 0) return;
    if (ImGui::Button(fmt::format("{}  Keep {}", icon::keep, editor.seed()).c_str(), {-1, 0}))
        run(command_called("Keep the drawn seed"), bench);
    tooltip("Seed 0 draws a new seed at each Generate. Keep the one on screen.");
}

void draw_district_row(Workbench& bench, int id, const std::string& name, bool hidden) {
    Editor& editor = bench.editor;
    const IdScope scope(id);
    const auto problem = std::ranges::find(bench.problems, id, &Problem::district);
    const bool troubled = problem != bench.problems.end() && problem->severity != Severity::Note;
    const auto [glyph, colour] =
        troubled ? look_of(problem->severity) : std::pair{icon::district, hidden ? palette::muted : palette::text};
    if (list_row(0, fmt::format("{}  {}", glyph, name), editor.selection.district == id, colour,
                 ImGui::GetFrameHeight() + em(0.2))) {
        editor.select(id);
        if (bench.tab == Tab::Cell) bench.tab = Tab::Inspector;
    }
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) editor.frame_selection();
    ImGui::SameLine(0, em(0.2));
    if (!icon_button(hidden ? icon::hidden : icon::shown, hidden ? "Show" : "Hide")) return;
    editor.edit(hidden ? "Show a district" : "Hide a district", [&](Document& document) -> Result<> {
        document.find_district(id)->hidden = !hidden;
        return {};
    });
}

} // namespace

void draw_scene_panel(Workbench& bench) {
    Editor& editor = bench.editor;
    draw_generate_buttons(bench);
    draw_seed(bench);
    heading("Scene");

    ImGui::BeginChild("districts", {0, -ImGui::GetFrameHeightWithSpacing()});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.2), em(0.14)});
    if (list_row(-1, fmt::format("{}  Project", icon::project), !editor.selection.district)) {
        editor.select(std::nullopt);
        bench.tab = Tab::Inspector;
    }
    std::vector<std::tuple<int, std::string, bool>> rows; // copied, because hiding a district replaces the document
    for (const DistrictEntry& district : editor.document().project.districts)
        rows.emplace_back(district.id, district.name, district.hidden);
    for (const auto& [id, name, hidden] : rows) draw_district_row(bench, id, name, hidden);
    ImGui::PopStyleVar();
    ImGui::EndChild();

    const float buttons = 2 * ImGui::GetFrameHeight() + em(0.2) + ImGui::GetStyle().ItemSpacing.x;
    if (ImGui::Button(fmt::format("{}  District", icon::add).c_str(), {-buttons, 0}))
        run(command_called("Draw a district"), bench);
    tooltip("Draw a new district by clicking its corners.   2");
    ImGui::SameLine();
    command_buttons(bench, {"Duplicate district", "Delete district"});
}

} // namespace cityloom::editor
