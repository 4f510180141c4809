#include "app/editor/panels/kit_panel.hpp"
#include "app/editor/ui/setting_widgets.hpp"
#include "app/editor/ui/widgets.hpp"
#include "core/base/maths.hpp"

#include <fmt/core.h>

namespace cityloom::editor {
namespace {

/// The share of the district's cells that a prototype got, or nothing before there is a result.
std::optional<double> share_of(const Editor& editor, const std::string& prototype) {
    const DistrictResult* result = editor.result_of(*editor.selected());
    if (!result || !result->last_good) return std::nullopt;
    const District& district = *result->last_good->district;
    const int index = district.table->kit().find_prototype(prototype);
    return index < 0 ? 0 : 1.0 * result->last_good->prototype_counts[index] / district.grid.cell_count;
}

void draw_share(std::optional<double> share) {
    const glm::vec2 size{em(3.6), em(1)};
    ImGui::Dummy(to_imgui(size));
    tooltip(
        "The share of this district's cells that it really got. The street plan and the sockets decide much of it.");
    if (!share) return;
    const glm::vec2 corner = to_glm(ImGui::GetItemRectMin());
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled(to_imgui(corner), to_imgui(corner + size), palette::well, 2);
    if (*share > 0)
        draw.AddRectFilled(to_imgui(corner), to_imgui(corner + size * glm::vec2{static_cast<float>(*share), 1}),
                           palette::accent, 2);
    draw_centred(fmt::format("{:.1f}%", 100 * *share), corner + size / 2.0F,
                 *share > 0 ? palette::text : palette::muted);
}

void draw_weight(const KitView& view, int index) {
    Editor& editor = view.bench.editor;
    const Prototype& prototype = view.kit->prototypes[index];
    const IdScope scope(index);
    const float side = em(1) + ImGui::GetFrameHeight() + em(0.2);
    if (view.bench.pictures.thumbnail(view.model_of(index), view.kit->tile_size, side, 0, false,
                                      index == editor.selection.prototype))
        editor.selection.prototype = index;
    if (!ImGui::IsItemVisible()) return;

    const WeightOverrides& overrides = editor.selected()->settings.weights;
    const bool is_overridden = overrides.contains(prototype.name);
    double weight = is_overridden ? overrides.at(prototype.name) : prototype.weight;
    ImGui::SameLine();
    ImGui::BeginGroup();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.4), em(0.2)});
    const float name_width = ImGui::GetContentRegionAvail().x - em(4);
    const float left = ImGui::GetCursorPosX();
    clipped_text(prototype.name, is_overridden ? palette::bright : palette::text, name_width);
    ImGui::SameLine();
    ImGui::SetCursorPosX(left + name_width + em(0.3));
    draw_share(share_of(editor, prototype.name));

    if (icon_button(icon::district,
                    is_overridden ? "This district has a weight of its own. Click to use the kit's."
                                  : "Give this district a weight of its own, and leave the kit's alone.",
                    is_overridden))
        editor.edit_selected("Override a weight", [&](DistrictEntry& district) {
            if (district.settings.weights.erase(prototype.name) == 0)
                district.settings.weights[prototype.name] = weight;
        });
    ImGui::SameLine();
    const bool changed = number_slider(weight, {0, 20, 0.05}, "%.4g") && std::isfinite(weight);
    ImGui::PopStyleVar();
    ImGui::EndGroup();

    weight = std::clamp(weight, 0.0, max_weight);
    if (changed && is_overridden)
        editor.edit_selected("Change a weight",
                             [&](DistrictEntry& district) { district.settings.weights[prototype.name] = weight; });
    else if (changed)
        editor.edit_selected_kit("Change a weight", [&](Kit& kit) { kit.prototypes[index].weight = weight; });
}

/// Overrides left from another kit stop the district from generating, so they need a way out too.
void draw_stray_overrides(const KitView& view) {
    Editor& editor = view.bench.editor;
    const auto is_stray = [&](const auto& entry) { return view.kit->find_prototype(entry.first) < 0; };
    if (std::ranges::any_of(editor.selected()->settings.weights, is_stray) &&
        ImGui::Button("Drop the weights of unknown prototypes"))
        editor.edit_selected("Drop weights",
                             [&](DistrictEntry& district) { std::erase_if(district.settings.weights, is_stray); });
}

} // namespace

void draw_weights_page(const KitView& view) {
    ImGui::Spacing();
    draw_stray_overrides(view);
    ImGui::Indent(em(0.14));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.5), em(0.6)});
    for (int i = 0; i < count_of(view.kit->prototypes); ++i) draw_weight(view, i);
    ImGui::PopStyleVar();
    ImGui::Unindent(em(0.14));
}

} // namespace cityloom::editor
