#include "app/editor/panels/kit_panel.hpp"

#include "app/bundled.hpp"
#include "app/editor/ui/setting_widgets.hpp"
#include "app/editor/ui/widgets.hpp"
#include "core/base/maths.hpp"
#include "core/base/text.hpp"

#include <fmt/core.h>

namespace cityloom::editor {
namespace {

void draw_meshes_page(const KitView& view) {
    heading("Size and pivot");
    Kit sizes{.tile_size = view.kit->tile_size,
              .level_height = view.kit->level_height,
              .mesh_scale = view.kit->mesh_scale,
              .mesh_pivot = view.kit->mesh_pivot};
    for (const Setting& setting : settings_of(sizes))
        if (setting_row(setting))
            view.bench.editor.edit_selected_kit("Change " + lower_case(setting.label), [&](Kit& kit) {
                std::tie(kit.tile_size, kit.level_height, kit.mesh_scale, kit.mesh_pivot) =
                    std::tie(sizes.tile_size, sizes.level_height, sizes.mesh_scale, sizes.mesh_pivot);
            });
    heading("Border prefabs");
    view.prefab_list(true, -1);
    heading("File");
    paragraph(utf8(view.kit->file), palette::muted);
    paragraph(is_bundled(view.kit->file)
                  ? "This kit comes with Cityloom. Saving your edits makes a copy beside the project."
                  : "It is saved with the project, and read again when it or a mesh changes on disk.",
              palette::muted);
}

} // namespace

ModelPtr KitView::model_of(int prototype, int prefab) const {
    if (!table) return nullptr;
    const std::vector<Prototype>& loaded = table->kit().prototypes;
    const int index = loaded.size() == kit->prototypes.size()
                          ? prototype
                          : table->kit().find_prototype(kit->prototypes[prototype].name);
    if (index < 0) return nullptr;
    const std::vector<PrefabModel>& prefabs = models->prototypes[index];
    return prefabs[std::min(prefab, count_of(prefabs) - 1)].model;
}

std::optional<int> KitView::prefab_list(bool of_border, int selected) const {
    const int prototype = bench.editor.selection.prototype;
    const auto list_in = [&](auto& owner) -> auto& {
        return of_border ? owner.border_prefabs : owner.prototypes[prototype].prefabs;
    };
    std::optional<int> clicked;
    for (int i = 0; i < count_of(list_in(*kit)); ++i) {
        const IdScope scope(i);
        if (list_row(0, list_in(*kit)[i], i == selected, palette::text, ImGui::GetFrameHeight() + em(0.2))) clicked = i;
        ImGui::SameLine(0, em(0.2));
        if (icon_button(icon::remove, "Remove this prefab from the kit"))
            bench.editor.edit_selected_kit("Remove a prefab",
                                           [&](Kit& edited) { list_in(edited).erase(list_in(edited).begin() + i); });
    }
    if (list_in(*kit).empty())
        paragraph(of_border ? "None, so a closed district has no wall." : "None, so it is drawn from its sockets.",
                  palette::muted);
    if (ImGui::Button(fmt::format("{}  Add an OBJ…", icon::add).c_str())) bench.dialogs.choose_prefab(of_border);
    return clicked;
}

void KitPanel::draw(Workbench& bench) {
    const DistrictEntry* district = bench.editor.selected();
    if (!district) {
        paragraph("Select a district to edit its kit.", palette::muted);
        return;
    }
    const LoadedKit& kit = bench.editor.document().kit_of(*district);
    if (!kit) {
        paragraph(kit.error().message(), palette::error);
        if (ImGui::Button("Choose a kit…")) bench.dialogs.choose_kit();
        return;
    }
    KitView view{bench, *kit};
    if (const DistrictResult* result = bench.editor.result_of(*district); result && result->models) {
        view.table = result->outcome.district->table;
        view.models = result->models;
    }

    constexpr std::array<std::string_view, 4> pages{"Prototypes", "Sockets", "Weights", "Meshes"};
    tab_strip(pages, page_, true);
    ImGui::BeginChild(std::string(pages[page_]).c_str());
    switch (page_) {
    case 0: prototypes_.draw(view); break;
    case 1: draw_sockets_page(view); break;
    case 2: draw_weights_page(view); break;
    default: draw_meshes_page(view); break;
    }
    ImGui::EndChild();
}

} // namespace cityloom::editor
