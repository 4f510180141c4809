#include "app/editor/panels/cell_panel.hpp"

#include "app/editor/panels/variant_strip.hpp"
#include "app/editor/ui/widgets.hpp"
#include "core/base/maths.hpp"
#include "core/base/text.hpp"
#include "core/project/edits.hpp"

#include <fmt/core.h>

#include <utility>

namespace cityloom::editor {
namespace {

void draw_header(Editor& editor, const District& district, Cell cell) {
    const bool is_planned = district.grid.contains(cell) && !district.plan.roles.empty();
    heading("Cell " + readable(cell) +
            (is_planned ? fmt::format("  ·  {}", name_of(district.plan.roles[district.grid.box.index_of(cell)])) : ""));
    std::optional<Cell>& break_cell = editor.timeline.breakpoints.cell;
    if (bool breaks = break_cell == cell; ImGui::Checkbox("Stop playing when it changes", &breaks))
        break_cell = breaks ? std::optional(cell) : std::nullopt;
    if (const Pin* pin = find_pin(editor.selected()->settings, cell)) {
        const std::string name = pin->prototype;
        if (ImGui::Button("Unpin"))
            editor.edit_selected("Remove a pin", [&](DistrictEntry& entry) { remove_pin(entry.settings, cell); });
        ImGui::SameLine();
        clipped_text(fmt::format("Pinned to \"{}\"", name), palette::muted);
    }
}

} // namespace

void CellPanel::draw_options(Workbench& bench, const Details& details, Cell cell) const {
    const VariantTable& table = *details.district->table;
    heading(story_.options.size() == 1 ? "Its tile" : counted(count_of(story_.options), "option") + " left");
    const float side = ImGui::GetFrameHeight() + em(0.6);
    for (const auto& [variant, probability] : story_.options) {
        const IdScope scope(variant);
        const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight();
        const float top = ImGui::GetCursorPosY();
        const auto move_to = [&](float x, float height) {
            ImGui::SameLine();
            ImGui::SetCursorPos({x, top + (side - height) / 2});
        };
        variant_thumbnail(bench, table, *details.models, variant, side);
        if (!ImGui::IsItemVisible()) continue;
        move_to(ImGui::GetCursorPosX() + side + em(0.5), em(1));
        clipped_text(table.describe(variant), palette::text, right - em(3.6) - ImGui::GetCursorPosX());
        move_to(right - em(3.3), em(1));
        text(probability < 0.001 ? "<0.1%" : fmt::format("{:.3g}%", 100 * probability), palette::muted);
        move_to(right, ImGui::GetFrameHeight());
        if (!icon_button(icon::pin, "Force this variant here, as a pin")) continue;
        const Pin pin = pin_for(cell, table, variant);
        bench.editor.edit_selected("Pin a tile", [&](DistrictEntry& district) { set_pin(district.settings, pin); });
    }
}

void CellPanel::draw_losses(Workbench& bench, const Details& details) const {
    Editor& editor = bench.editor;
    if (!story_.losses.empty()) heading("Why not the others");
    for (int i = 0; i < count_of(story_.losses); ++i) {
        const Loss& loss = story_.losses[i];
        const IdScope scope(i);
        ImGui::Separator();
        ImGui::AlignTextToFramePadding();
        text(fmt::format("{} {}", loss.variants.size(), loss.step ? "removed at" : "ruled out from the start"),
             palette::muted);
        if (loss.step) {
            const auto step = static_cast<double>(editor.timeline.begin_of(Phase::Collapse) + *loss.step);
            ImGui::SameLine();
            if (ImGui::Button(("Step " + readable(step)).c_str())) editor.timeline.seek_solver_step(*loss.step);
            tooltip("Go to this step.");
        }
        if (loss.neighbour) {
            ImGui::SameLine();
            if (ImGui::Button("Neighbour")) editor.selection.cell = loss.neighbour;
            tooltip("Select the neighbour, to follow the cause further back.");
        }
        paragraph(loss.reason);
        variant_strip(bench, *details.district->table, *details.models, loss.variants);
        ImGui::Spacing();
    }
}

void CellPanel::draw(Workbench& bench) {
    Editor& editor = bench.editor;
    const std::shared_ptr<const Details> details = editor.timeline.details();
    if (!editor.selection.cell || !details || !editor.selected()) {
        paragraph("Click a cell of a generated district to see what it could be, and why its tile is the one it is.",
                  palette::muted);
        return;
    }
    const Cell cell = *editor.selection.cell;
    draw_header(editor, *details->district, cell);
    if (!details->district->grid.contains(cell) || !editor.timeline.playback()) {
        paragraph(editor.timeline.playback() ? "It is not one of the district's cells."
                                             : "The run stopped before the collapse. The Problems list says why.",
                  palette::muted);
        return;
    }
    if (const decltype(told_for_) now{details, editor.timeline.position(), cell}; std::exchange(told_for_, now) != now)
        story_ = tell_story(*details->district, *editor.timeline.playback(), cell);
    draw_options(bench, *details, cell);
    draw_losses(bench, *details);
}

} // namespace cityloom::editor
