#include "app/editor/panels/viewport.hpp"
#include "app/editor/ui/sketch_painter.hpp"
#include "app/editor/ui/widgets.hpp"
#include "core/base/maths.hpp"
#include "core/layout/cell_tints.hpp"

#include <fmt/core.h>

namespace cityloom::editor {
namespace {

void draw_text(const std::string& words, glm::vec2 at, ImU32 colour) {
    ImGui::GetWindowDrawList()->AddText(to_imgui(at), colour, words.c_str());
}

void draw_scale(const Legend& legend, glm::vec2 at, float width) {
    constexpr int bands = 16;
    const float band = width / bands;
    for (int i = 0; i < bands; ++i) {
        const ImU32 left = packed(heat_colour(1.0 * i / bands));
        const ImU32 right = packed(heat_colour((i + 1.0) / bands));
        const glm::vec2 corner = at + glm::vec2{band * static_cast<float>(i), em(0.15)};
        ImGui::GetWindowDrawList()->AddRectFilledMultiColor(
            to_imgui(corner), to_imgui(corner + glm::vec2{band, em(0.8)}), left, right, right, left);
    }
    const std::string& last = legend.entries.back().label;
    draw_text(legend.entries.front().label, at + glm::vec2{0, em(1.2)}, palette::muted);
    draw_text(last, at + glm::vec2{width - ImGui::CalcTextSize(last.c_str()).x, em(1.2)}, palette::muted);
}

void draw_legend(const Legend& legend, glm::vec2 corner) {
    const float line = em(1.3);
    const float padding = em(0.6);
    const glm::vec2 inner{em(8), line * static_cast<float>(count_of(legend.entries) + 1)};
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled(to_imgui(corner), to_imgui(corner + inner + glm::vec2{2 * padding, 1.6F * padding}),
                       palette::scrim, em(0.4));
    glm::vec2 at = corner + padding;
    draw_text(legend.title, at, palette::text);
    if (legend.is_scale) {
        draw_scale(legend, at + glm::vec2{0, line}, inner.x);
        return;
    }
    for (LegendEntry entry : legend.entries) {
        at.y += line;
        entry.colour.a = 255;
        draw.AddRectFilled(to_imgui(at + em(0.1)), to_imgui(at + em(0.9)), packed(entry.colour), 2);
        draw_text(entry.label, at + glm::vec2{em(1.4), 0}, palette::muted);
    }
}

/// Why what is on screen is not simply what the project asks for.
std::pair<std::string, ImU32> banner_of(const Workbench& bench) {
    const Editor& editor = bench.editor;
    if (editor.showing() == Showing::Nothing) return {"Cleared. Generate (F5) brings the city back.", palette::text};
    for (const DistrictEntry& district : editor.document().project.districts) {
        const DistrictResult* result = editor.result_of(district);
        if (!result || !result->outcome.error || district.hidden) continue;
        const bool is_stale =
            result->last_good && !(editor.timeline.engaged() && district.id == editor.selection.district);
        return {fmt::format("{}  {}: {}", icon::error, is_stale ? "Last good result" : district.name,
                            result->outcome.error->cause),
                palette::error};
    }
    return {editor.showing() == Showing::Mockup ? "Mockup: the sockets alone. Generate (F5) brings the streets back."
                                                : "",
            palette::warning};
}

} // namespace

void draw_captions(const Workbench& bench, const Legend& legend, glm::vec2 corner, glm::vec2 size) {
    const float room = size.x - em(3);
    const auto [banner, colour] = banner_of(bench);
    if (!banner.empty()) draw_label(fitted(banner, room), corner + glm::vec2{size.x / 2, em(1.5)}, colour);
    if (!legend.title.empty()) draw_legend(legend, corner + glm::vec2{em(0.7), banner.empty() ? em(0.7) : em(2.9)});
    const std::string hint = bench.editor.camera.kind == ViewKind::Walk
                                 ? "W A S D to walk, Shift to run, drag to look, Escape to leave."
                                 : bench.tool->hint(bench.editor);
    draw_label(fitted(hint, room), corner + glm::vec2{size.x / 2, size.y - em(1.4)}, palette::text);
}

} // namespace cityloom::editor
