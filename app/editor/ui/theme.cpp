#include "app/editor/ui/theme.hpp"

#include "app/editor/ui/fonts.hpp"
#include "app/editor/ui/imgui_compat.hpp"

#include <cmath>

namespace cityloom::editor {
namespace {

void add_font(std::string_view bytes, float size, const ImWchar* ranges, ImFontConfig config = {}) {
    config.FontDataOwnedByAtlas = false;
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()), size,
                                               &config, ranges);
}

void build_fonts(float size) {
    // Latin, Greek and Cyrillic, then punctuation and arrows.
    static constexpr std::array<ImWchar, 9> letters{0x20, 0x17f, 0x370, 0x4ff, 0x2010, 0x2026, 0x2190, 0x2193, 0};
    static constexpr std::array<ImWchar, 3> icon_range{0xf000, 0xf2e0, 0};
    ImGui::GetIO().Fonts->Clear();
    add_font(fonts::text(), size, letters.data());
    ImFontConfig merged;
    merged.MergeMode = true;
    merged.GlyphMinAdvanceX = size;
    add_font(fonts::icons(), std::round(size * 0.9F), icon_range.data(), merged);
    add_font(fonts::heading(), size, letters.data());
    compat::set_font_size(size);
    compat::fonts_changed();
}

void set_colours(ImGuiStyle& style) {
    const auto set = [&style](ImU32 colour, std::initializer_list<ImGuiCol> slots) {
        for (const ImGuiCol slot : slots) style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(colour);
    };
    set(palette::text, {ImGuiCol_Text});
    set(palette::muted, {ImGuiCol_TextDisabled});
    set(palette::panel, {ImGuiCol_WindowBg, ImGuiCol_MenuBarBg, ImGuiCol_TableHeaderBg});
    set(packed(rgb(0x22262e)), {ImGuiCol_PopupBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive});
    set(0, {ImGuiCol_ScrollbarBg, ImGuiCol_ChildBg, ImGuiCol_ResizeGrip});
    set(palette::well, {ImGuiCol_FrameBg, ImGuiCol_FrameBgActive});
    set(palette::control, {ImGuiCol_Button, ImGuiCol_FrameBgHovered, ImGuiCol_Separator, ImGuiCol_Border,
                           ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
    set(palette::hovered, {ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrab});
    set(palette::selected,
        {ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_ButtonActive, ImGuiCol_TextSelectedBg, ImGuiCol_SliderGrab});
    set(palette::accent, {ImGuiCol_SliderGrabActive});
    set(palette::bright, {ImGuiCol_CheckMark});
    set(packed(rgb(0x000000, 130)), {ImGuiCol_ModalWindowDimBg});
}

} // namespace

void apply_theme(float scale) {
    ImGuiStyle& style = ImGui::GetStyle() = ImGuiStyle();
    set_colours(style);
    style.WindowPadding = {10, 8};
    style.FramePadding = {7, 4};
    style.ItemSpacing = {6, 5};
    style.ItemInnerSpacing = {5, 4};
    style.WindowBorderSize = 0;
    style.FrameBorderSize = 1;
    style.FrameRounding = style.GrabRounding = style.ChildRounding = 4;
    style.PopupRounding = 6;
    style.ScrollbarSize = 10;
    style.GrabMinSize = 10;
    style.WindowMinSize = {4, 4};
    style.ScaleAllSizes(scale);
    build_fonts(std::round(15 * scale));
}

ImFont* heading_font() {
    return ImGui::GetIO().Fonts->Fonts[1];
}

} // namespace cityloom::editor
