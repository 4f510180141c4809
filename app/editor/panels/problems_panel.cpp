#include "app/editor/panels/panels.hpp"
#include "app/editor/ui/widgets.hpp"
#include "core/base/maths.hpp"

#include <fmt/core.h>

namespace cityloom::editor {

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
        if (!district || !list_row(i, fmt::format("{}  {}: {}", glyph, district->name, problem.text), false, colour))
            continue;
        select_cause(bench.editor, problem);
        bench.tab = problem.prototype ? Tab::Kit : Tab::Inspector;
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

} // namespace cityloom::editor
