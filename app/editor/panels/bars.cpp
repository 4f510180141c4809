// The strips above the viewport and at the foot of the window.
#include "app/editor/panels/commands.hpp"
#include "app/editor/panels/panels.hpp"
#include "app/editor/tools/ruler_tool.hpp"
#include "app/editor/ui/widgets.hpp"
#include "core/base/text.hpp"
#include "core/layout/summary.hpp"

#include <fmt/format.h>

namespace cityloom::editor {
namespace {

std::string figures_of(const Editor& editor) {
    std::vector<std::string> parts{fmt::format("seed {}", editor.seed())};
    int cells = 0;
    for (const DistrictEntry& entry : editor.document().project.districts)
        if (const District* district = editor.shown(entry)) cells += district->grid.cell_count;
    parts.push_back(counted(cells, "cell"));
    if (const District* district = editor.selected() ? editor.shown(*editor.selected()) : nullptr;
        district && !district->plan.route.empty())
        parts.push_back(fmt::format("route {} m, {} on foot", readable(route_length(*district)),
                                    walking_time(route_length(*district), editor.preferences)));
    parts.push_back(editor.is_generating() ? "generating…" : fmt::format("{:.1f} ms", editor.generated().milliseconds));
    return fmt::format("{}", fmt::join(parts, "   ·   "));
}

} // namespace

void draw_toolbar(Workbench& bench) {
    command_buttons(bench,
                    {"Select", "Draw a district", "Cut a hole", "Place Start", "Place Finish", "Pin tiles", "Ruler"});
    ImGui::SameLine(0, em(0.9));
    command_buttons(bench, {"Snap to grid"});

    const float list_width = em(10.5);
    const float view_width = list_width + 4 * (ImGui::GetFrameHeight() + em(0.2)) + em(0.7);
    ImGui::SameLine(0, em(0.9));
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(ImGui::GetContentRegionAvail().x - view_width, 0.0F));
    command_buttons(bench, {"Frame the selection", "Top view", "Walk the streets", "Human figure"});
    ImGui::SameLine(0, em(0.9));
    ImGui::SetNextItemWidth(-1);
    const std::vector<std::string> overlays(overlay_names.begin(), overlay_names.end());
    if (const auto picked = choose("##overlay", overlays[static_cast<int>(bench.editor.overlay)], overlays))
        bench.editor.overlay = static_cast<Overlay>(*picked);
}

void draw_status_bar(Workbench& bench) {
    const Notice& notice = bench.editor.notice;
    text(figures_of(bench.editor), palette::muted);
    if (notice.text.empty()) return;
    ImGui::SameLine(0, em(2));
    clipped_text(notice.text, notice.is_error ? palette::error : palette::good);
}

} // namespace cityloom::editor
