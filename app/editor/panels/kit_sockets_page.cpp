#include "app/editor/panels/kit_panel.hpp"
#include "app/editor/ui/widgets.hpp"
#include "core/base/maths.hpp"
#include "core/kit/kit_edits.hpp"
#include "core/project/edits.hpp"

#include <fmt/core.h>

namespace cityloom::editor {
namespace {

void draw_socket(const KitView& view, int index) {
    Editor& editor = view.bench.editor;
    const Socket& socket = view.kit->sockets[index];
    const IdScope scope(index);
    const float left = ImGui::GetCursorPosX();
    ImGui::AlignTextToFramePadding();
    text(std::to_string(index + 1), palette::muted);
    ImGui::SameLine(left + em(1.5));
    ImGui::SetNextItemWidth(-em(7.4));
    if (const auto name = name_field("##name", socket.name))
        editor.edit_selected_kit("Rename a socket", [&](Kit& kit) { rename_socket(kit, index, *name); });
    ImGui::SameLine();
    if (bool blocks = socket.blocks; ImGui::Checkbox("blocks", &blocks))
        editor.edit_selected_kit("Change a socket", [&](Kit& kit) { kit.sockets[index].blocks = blocks; });
    tooltip("The way between two cells is open only when neither socket blocks.");
    ImGui::SameLine();
    if (icon_button(icon::trash, "Remove this socket"))
        editor.edit("Remove a socket", [&](Document& document) {
            return edit_kit(document, view.kit->file, [index](Kit& kit) { return remove_socket(kit, index); });
        });
}

void draw_join(const KitView& view, int a, int b, float side) {
    const Kit& kit = *view.kit;
    const IdScope scope(a * count_of(kit.sockets) + b);
    const bool pressed = ImGui::InvisibleButton("join", {side, side});
    if (!ImGui::IsItemVisible()) return;
    const bool joined = sockets_join(kit, a, b);
    const bool open = !kit.sockets[a].blocks && !kit.sockets[b].blocks;
    const ImU32 fill = joined                   ? (open ? packed(rgb(0x1f7a5e)) : palette::selected)
                       : ImGui::IsItemHovered() ? palette::hovered
                                                : palette::well;
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), fill, em(0.2));
    if (joined) draw_centred(icon::check, to_glm(ImGui::GetItemRectMin()) + side / 2, palette::text);
    tooltip(fmt::format(R"("{}" and "{}" {}.)", kit.sockets[a].name, kit.sockets[b].name,
                        !joined ? "do not join"
                        : open  ? "join, and the way is open"
                                : "join, and the way is blocked"));
    if (pressed)
        view.bench.editor.edit_selected_kit("Change which sockets join",
                                            [&](Kit& edited) { set_sockets_join(edited, a, b, !joined); });
}

void draw_matrix(const KitView& view) {
    const int count = count_of(view.kit->sockets);
    const float side = ImGui::GetFrameHeight();
    const float pitch = side + 2;
    const float names = em(7.5);
    const float height = std::min(pitch * static_cast<float>(count + 1) + em(1), em(24));
    ImGui::BeginChild("matrix", {0, height}, false, ImGuiWindowFlags_HorizontalScrollbar);
    const glm::vec2 origin = to_glm(ImGui::GetCursorScreenPos()) + glm::vec2{names, pitch};
    const auto corner_of = [&](int column, int row) { return origin + glm::vec2{column, row} * pitch; };
    ImGui::Dummy({names + pitch * static_cast<float>(count), pitch * static_cast<float>(count + 1)});

    // Only what is in view is laid out, since a kit may have thousands of sockets.
    const auto in_view = [&](float scroll, float extent) {
        return std::pair{std::max(static_cast<int>((scroll - names) / pitch) - 1, 0),
                         std::min(static_cast<int>((scroll + extent) / pitch) + 1, count)};
    };
    const auto [first_column, end_column] = in_view(ImGui::GetScrollX(), ImGui::GetWindowWidth());
    const auto [first_row, end_row] = in_view(ImGui::GetScrollY(), height);
    for (int column = first_column; column < end_column; ++column)
        draw_centred(std::to_string(column + 1), corner_of(column, -1) + side / 2, palette::muted);
    for (int row = first_row; row < end_row; ++row) {
        ImGui::SetCursorScreenPos(to_imgui(corner_of(0, row) + glm::vec2{-names, (side - em(1)) / 2}));
        clipped_text(fmt::format("{}  {}", row + 1, view.kit->sockets[row].name), palette::text, names - em(0.4));
        for (int column = first_column; column < end_column; ++column) {
            ImGui::SetCursorScreenPos(to_imgui(corner_of(column, row)));
            draw_join(view, row, column, side);
        }
    }
    ImGui::EndChild();
}

void draw_mirror_images(const KitView& view) {
    if (std::ranges::none_of(view.kit->prototypes, &Prototype::mirror)) return;
    heading("What mirroring turns each into");
    const std::vector<std::string> names = view.kit->socket_names();
    for (int i = 0; i < count_of(names); ++i) {
        const IdScope scope(i);
        const Socket& socket = view.kit->sockets[i];
        form_label(socket.name, socket.name);
        if (const auto picked = choose("##mirror", socket.mirror.empty() ? socket.name : socket.mirror, names))
            view.bench.editor.edit_selected_kit(
                "Change a socket", [&](Kit& kit) { kit.sockets[i].mirror = *picked == i ? "" : names[*picked]; });
    }
}

} // namespace

void draw_sockets_page(const KitView& view) {
    heading("Sockets");
    for (int i = 0; i < count_of(view.kit->sockets); ++i) draw_socket(view, i);
    if (ImGui::Button(fmt::format("{}  Add a socket", icon::add).c_str()))
        view.bench.editor.edit_selected_kit("Add a socket", add_socket);
    heading("Which sockets join");
    draw_matrix(view);
    draw_mirror_images(view);
}

} // namespace cityloom::editor
