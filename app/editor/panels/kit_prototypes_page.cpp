#include "app/editor/panels/kit_panel.hpp"
#include "app/editor/panels/variant_strip.hpp"
#include "app/editor/ui/imgui_compat.hpp"
#include "app/editor/ui/setting_widgets.hpp"
#include "app/editor/ui/sketch_painter.hpp"
#include "app/editor/ui/widgets.hpp"
#include "core/base/maths.hpp"
#include "core/base/text.hpp"
#include "core/kit/kit_edits.hpp"
#include "core/project/edits.hpp"

#include <fmt/core.h>

namespace cityloom::editor {
namespace {

void draw_gallery(const KitView& view) {
    Editor& editor = view.bench.editor;
    const float gap = em(0.25);
    const float room = ImGui::GetContentRegionAvail().x;
    const int columns = std::max(static_cast<int>(room / em(2.6)), 1);
    const int rows = (count_of(view.kit->prototypes) + columns - 1) / columns;
    constexpr int most_rows = 4;
    const float side = std::floor((room - gap - (rows > most_rows ? ImGui::GetStyle().ScrollbarSize : 0)) /
                                  static_cast<float>(columns)) -
                       gap;

    ImGui::BeginChild("gallery", {0, static_cast<float>(std::min(rows, most_rows)) * (side + gap) + gap});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
    ImGui::SetCursorPosY(gap / 2);
    ImGui::Indent(gap / 2);
    for (int i = 0; i < count_of(view.kit->prototypes); ++i) {
        const IdScope scope(i);
        if (i % columns != 0) ImGui::SameLine();
        if (view.bench.pictures.thumbnail(view.model_of(i), view.kit->tile_size, side, 0, false,
                                          i == editor.selection.prototype))
            editor.selection.prototype = i;
        tooltip(view.kit->prototypes[i].name);
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

/// Returns whether the list of prototypes changed.
bool draw_name(const KitView& view, int index) {
    Editor& editor = view.bench.editor;
    const Path& file = view.kit->file;
    ImGui::SetNextItemWidth(-2 * (ImGui::GetFrameHeight() + em(0.2)));
    if (const auto name = name_field("##name", view.kit->prototypes[index].name))
        editor.edit("Rename a prototype",
                    [&](Document& document) { return rename_prototype(document, file, index, *name); });
    ImGui::SameLine(0, em(0.2));
    const bool added = icon_button(icon::add, "Add a prototype like this one") &&
                       editor.edit_selected_kit("Add a prototype", [index](Kit& kit) { add_prototype(kit, index); });
    if (added) editor.selection.prototype = count_of(view.kit->prototypes);
    ImGui::SameLine(0, em(0.2));
    return (icon_button(icon::trash, "Remove this prototype, and its pins", false, view.kit->prototypes.size() > 1) &&
            editor.edit("Remove a prototype",
                        [&](Document& document) { return remove_prototype(document, file, index); })) ||
           added;
}

void draw_poses(const KitView& view, int index) {
    Prototype edited = view.kit->prototypes[index];
    for (const Setting& setting : settings_of(edited))
        if (setting.key != "name") setting_row(setting);
    form_label("Rotations", "The turns, counter-clockwise, in which it may be placed.");
    const float width = (ImGui::GetContentRegionAvail().x - 3 * em(0.14)) / 4;
    for (const int rotation : {0, 90, 180, 270}) {
        const bool allowed = std::ranges::count(edited.rotations, rotation) > 0;
        if (rotation > 0) ImGui::SameLine(0, em(0.14));
        ImGui::PushStyleColor(ImGuiCol_Button, allowed ? palette::selected : palette::well);
        ImGui::PushStyleColor(ImGuiCol_Text, allowed ? palette::text : palette::muted);
        if (ImGui::Button(fmt::format("{}°", rotation).c_str(), {width, 0}) &&
            std::erase(edited.rotations, rotation) == 0)
            edited.rotations.insert(std::ranges::upper_bound(edited.rotations, rotation), rotation);
        ImGui::PopStyleColor(2);
    }
    if (edited != view.kit->prototypes[index])
        view.bench.editor.edit_selected_kit("Change a prototype", [&](Kit& kit) { kit.prototypes[index] = edited; });
}

} // namespace

void PrototypesPage::draw_side(const KitView& view, int prototype, Side side, glm::vec2 edge, glm::vec2 centre) {
    const IdScope scope(number_of(side));
    const std::string& socket = view.kit->prototypes[prototype].sockets[number_of(side)];
    const bool blocks = view.kit->sockets[view.kit->find_socket(socket)].blocks;
    const std::string label = fitted(fmt::format("{}  {}", "ENWS"[number_of(side)], socket), em(5.4));
    const glm::vec2 size = to_glm(ImGui::CalcTextSize(label.c_str())) + glm::vec2{em(1.2), em(0.6)};
    bool hovered = false;
    for (const auto& [id, middle, extent] :
         {std::tuple{"label", centre, size}, std::tuple{"edge", edge, glm::vec2(em(2))}}) {
        ImGui::SetCursorScreenPos(to_imgui(middle - extent / 2.0F));
        if (ImGui::InvisibleButton(id, to_imgui(extent))) {
            side_ = number_of(side);
            ImGui::OpenPopup("sockets");
        }
        hovered = hovered || ImGui::IsItemHovered();
        tooltip(fmt::format(R"(The {} side is "{}", which {}. Click to change it.)", name_of(side), socket,
                            blocks ? "blocks" : "is open"));
    }
    const ImU32 colour = hovered ? palette::bright : blocks ? palette::text : palette::good;
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddLine(to_imgui(edge), to_imgui(glm::clamp(edge, centre - size / 2.0F, centre + size / 2.0F)),
                 palette::muted);
    draw.AddCircleFilled(to_imgui(edge), em(0.38), palette::well);
    draw.AddCircleFilled(to_imgui(edge), em(0.26), colour);
    draw.AddRect(to_imgui(centre - size / 2.0F), to_imgui(centre + size / 2.0F), palette::muted, em(0.4));
    draw_label(label, centre, colour);

    ImGui::SetNextWindowSizeConstraints({em(11), 0}, {em(11), em(20)});
    if (!ImGui::BeginPopup("sockets")) return;
    for (int i = 0; i < count_of(view.kit->sockets); ++i) {
        const Socket& choice = view.kit->sockets[i];
        if (!list_row(i, choice.name, choice.name == socket, choice.blocks ? palette::text : palette::good)) continue;
        view.bench.editor.edit_selected_kit(
            "Set a socket", [&](Kit& kit) { kit.prototypes[prototype].sockets[number_of(side)] = choice.name; });
        ImGui::CloseCurrentPopup();
    }
    if (view.bench.input.pressed(GLFW_KEY_ESCAPE)) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void PrototypesPage::draw_preview(const KitView& view, int prototype) {
    const glm::vec2 size{std::floor(ImGui::GetContentRegionAvail().x), em(12.5)};
    ImGui::BeginChild("preview", to_imgui(size), false,
                      ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(corner), to_imgui(corner + size), palette::well, em(0.3));
    const double tile_size = view.kit->tile_size;
    const ModelPtr model = view.model_of(prototype, prefab_);
    const double height = model ? std::max(model->bounds.max.z, 0.0) : 0;
    const Camera camera{.target = {0, 0, height / 4},
                        .heading = heading_,
                        .pitch = 46,
                        .distance = std::max(3.3 * tile_size, 3 * height),
                        .size = size};
    if (model) view.bench.pictures.draw_preview(model, camera, corner);
    for (const Side side : compass) {
        const glm::vec2 edge =
            camera.project({direction_of(90 * number_of(side)) * tile_size / 2.0, 0}).value_or(glm::dvec2{});
        // Labels keep to the rim of the picture, clear of the tile.
        const glm::vec2 outward = direction_of(heading_ - 90 * number_of(side));
        const glm::vec2 on_rim = outward / std::max(std::abs(outward.x), std::abs(outward.y));
        draw_side(view, prototype, side, corner + edge,
                  corner + size / 2.0F + on_rim * (size / 2.0F - glm::vec2{em(3.4), em(1.1)}));
    }

    // The sides come first, so that they and not the background get a click on them.
    ImGui::SetCursorScreenPos(to_imgui(corner));
    ImGui::InvisibleButton("turn", to_imgui(size));
    if (ImGui::IsItemActive()) heading_ -= ImGui::GetIO().MouseDelta.x * 0.6;
    ImGui::EndChild();
}

void PrototypesPage::draw_neighbours(const KitView& view, const Prototype& prototype) {
    constexpr std::array<std::string_view, 4> sides{"East", "North", "West", "South"};
    heading("Neighbours that a side admits");
    tab_strip(sides, side_, true);
    const int socket = view.table ? view.table->kit().find_socket(prototype.sockets[side_]) : no_socket;
    if (socket == no_socket) return;
    const int facing = number_of(opposite(compass[side_]));
    std::vector<int> admitted;
    for (int variant = 0; variant < count_of(view.table->variants()); ++variant)
        if (view.table->joins(socket, view.table->variants()[variant].sockets[facing])) admitted.push_back(variant);
    if (admitted.empty())
        paragraph("None: no tile can lie on this side, so this one fits only at the district's edge.",
                  palette::warning);
    else
        text(fmt::format("{} of {}", admitted.size(), counted(count_of(view.table->variants()), "variant")),
             palette::muted);
    if (const auto clicked = variant_strip(view.bench, *view.table, *view.models, admitted))
        view.bench.editor.selection.prototype =
            std::max(view.kit->find_prototype(view.table->prototype_of(*clicked).name), 0);
}

void PrototypesPage::draw(const KitView& view) {
    int& selected = view.bench.editor.selection.prototype;
    selected = std::min(selected, count_of(view.kit->prototypes) - 1);
    draw_gallery(view);
    const int index = selected;
    const IdScope scope(index);
    if (draw_name(view, index)) return;
    draw_preview(view, index);
    draw_poses(view, index);
    heading("Prefabs, equally likely");
    prefab_ = std::clamp(prefab_, 0, std::max(count_of(view.kit->prototypes[index].prefabs) - 1, 0));
    prefab_ = view.prefab_list(false, prefab_).value_or(prefab_);
    draw_neighbours(view, view.kit->prototypes[index]);
}

} // namespace cityloom::editor
