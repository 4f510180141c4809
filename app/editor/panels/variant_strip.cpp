#include "app/editor/panels/variant_strip.hpp"

#include "app/editor/ui/widgets.hpp"
#include "core/base/maths.hpp"
#include "core/base/text.hpp"

namespace cityloom::editor {

void flow(float width, float gap) {
    ImGui::SameLine(0, gap);
    if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
}

bool variant_thumbnail(Workbench& bench, const VariantTable& table, const KitModels& models, int variant, float side) {
    const IdScope scope(variant);
    const Variant& pose = table.variants()[variant];
    return bench.pictures.thumbnail(models.prototypes[pose.prototype].front().model, table.kit().tile_size, side,
                                    pose.rotation, pose.mirrored);
}

std::optional<int> variant_strip(Workbench& bench, const VariantTable& table, const KitModels& models,
                                 std::span<const int> variants) {
    constexpr int most_shown = 400;
    std::optional<int> clicked;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.2), em(0.2)});
    for (int i = 0; i < std::min(count_of(variants), most_shown); ++i) {
        if (i > 0) flow(em(1.9), em(0.2));
        if (variant_thumbnail(bench, table, models, variants[i], em(1.9))) clicked = variants[i];
        if (ImGui::IsItemHovered()) tooltip(table.describe(variants[i]));
    }
    ImGui::PopStyleVar();
    if (count_of(variants) > most_shown)
        text("and " + counted(count_of(variants) - most_shown, "other"), palette::muted);
    return clicked;
}

} // namespace cityloom::editor
