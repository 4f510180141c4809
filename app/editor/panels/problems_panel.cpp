#include "app/editor/panels/panels.hpp"
#include "app/editor/ui/widgets.hpp"
#include "core/base/maths.hpp"

#include <fmt/core.h>

namespace cityloom::editor {
namespace {

bool wrapped_row(int id, const char* glyph, const std::string& words, ImU32 colour) {
    const IdScope scope(id);
    const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
    const glm::vec2 inset{em(1.6), em(0.2)};
    const float width = std::max(ImGui::GetContentRegionAvail().x - inset.x, em(4));
    const bool pressed = ImGui::InvisibleButton(
        "row", {inset.x + width, ImGui::CalcTextSize(words.c_str(), nullptr, false, width).y + 2 * inset.y});
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    if (ImGui::IsItemHovered())
        draw.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), palette::control, em(0.25));
    draw.AddText(to_imgui(corner + em(0.2)), colour, glyph);
    draw.AddText(nullptr, 0, to_imgui(corner + inset), colour, words.c_str(), nullptr, width);
    return pressed;
}

} // namespace

std::pair<const char*, std::uint32_t> look_of(Severity severity) {
    if (severity == Severity::Note) return {icon::note, palette::muted};
    return severity == Severity::Error ? std::pair{icon::error, palette::error}
                                       : std::pair{icon::warning, palette::warning};
}

void draw_problems(Workbench& bench) {
    const std::vector<Problem>& problems = bench.problems;
    heading(problems.empty() ? "Problems" : fmt::format("Problems ({})", problems.size()));
    if (problems.empty()) text(fmt::format("{}  None", icon::fine), palette::muted);

    ImGui::BeginChild("rows");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (int i = 0; i < count_of(problems); ++i) {
        const Problem& problem = problems[i];
        const DistrictEntry* district = bench.editor.document().find_district(problem.district);
        const auto [glyph, colour] = look_of(problem.severity);
        if (!district || !wrapped_row(i, glyph, fmt::format("{}: {}", district->name, problem.text), colour)) continue;
        select_cause(bench.editor, problem);
        bench.tab = problem.prototype ? Tab::Kit : Tab::Inspector;
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

} // namespace cityloom::editor
