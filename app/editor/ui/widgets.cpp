#include "app/editor/ui/widgets.hpp"

#include "core/base/maths.hpp"

#include <glm/common.hpp>

namespace cityloom::editor {
namespace {

glm::vec2 size_of(std::string_view words) {
    return to_glm(ImGui::CalcTextSize(words.data(), words.data() + words.size()));
}

void draw_at(std::string_view words, glm::vec2 corner, ImU32 colour) {
    ImGui::GetWindowDrawList()->AddText(to_imgui(glm::round(corner)), colour, words.data(),
                                        words.data() + words.size());
}

bool coloured_button(const std::string& label, glm::vec2 size, ImU32 colour, ImU32 hovered) {
    ImGui::PushStyleColor(ImGuiCol_Button, colour);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, hovered);
    ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, 0);
    const bool pressed = ImGui::Button(label.c_str(), to_imgui(size));
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(2);
    return pressed;
}

glm::vec2 centre_of_item() {
    return (to_glm(ImGui::GetItemRectMin()) + to_glm(ImGui::GetItemRectMax())) / 2.0F;
}

} // namespace

void text(std::string_view words, ImU32 colour) {
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::TextUnformatted(std::string(words).c_str());
    ImGui::PopStyleColor();
}

void paragraph(std::string_view words, ImU32 colour) {
    ImGui::PushTextWrapPos(0);
    text(words, colour);
    ImGui::PopTextWrapPos();
}

std::string fitted(std::string_view words, float width) {
    if (size_of(words).x <= width) return std::string(words);
    const float room = width - size_of("…").x;
    std::size_t end = std::min<std::size_t>(words.size() - 1, 400);
    const auto is_inside_letter = [&] { return (words[end] & 0xc0) == 0x80; };
    while (end > 0 && (is_inside_letter() || size_of(words.substr(0, end)).x > room)) --end;
    return std::string(words.substr(0, end)) + "…";
}

void clipped_text(std::string_view words, ImU32 colour, float width) {
    const std::string shown = fitted(words, width > 0 ? width : ImGui::GetContentRegionAvail().x);
    text(shown, colour);
    if (shown != words) tooltip(words);
}

void heading(std::string_view words) {
    ImGui::Dummy({0, em(0.2)});
    ImGui::PushFont(heading_font());
    clipped_text(words);
    ImGui::PopFont();
}

void tooltip(std::string_view words) {
    if (words.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyMouseDown()) return;
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.6), em(0.45)});
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(em(24));
    text(words);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
    ImGui::PopStyleVar(2);
}

void draw_centred(std::string_view words, glm::vec2 centre, ImU32 colour) {
    draw_at(words, centre - size_of(words) / 2.0F, colour);
}

bool icon_button(const char* glyph, const std::string& tip, bool on, bool enabled) {
    const IdScope scope(tip);
    ImGui::BeginDisabled(!enabled);
    const bool pressed =
        coloured_button("", glm::vec2(ImGui::GetFrameHeight()), on ? palette::accent : palette::control,
                        on ? palette::accent : palette::hovered);
    draw_centred(glyph, centre_of_item(), ImGui::GetColorU32(palette::text));
    ImGui::EndDisabled();
    tooltip(tip);
    return pressed;
}

bool primary_button(const std::string& label, float width) {
    return coloured_button(label, {width, 0}, palette::accent, packed(rgb(0x4288e6)));
}

bool list_row(int id, std::string_view words, bool selected, ImU32 colour, float spare) {
    const IdScope scope(id);
    const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
    const glm::vec2 size{std::max(ImGui::GetContentRegionAvail().x - spare, 1.0F), ImGui::GetFrameHeight()};
    const bool pressed =
        coloured_button("", size, selected ? palette::selected : 0, selected ? palette::selected : palette::control);
    const glm::vec2 padding = to_glm(ImGui::GetStyle().FramePadding);
    const std::string shown = ImGui::IsItemVisible() ? fitted(words, size.x - 2 * padding.x) : "";
    draw_at(shown, corner + padding, colour);
    if (shown != words) tooltip(words);
    return pressed;
}

bool tab_strip(std::span<const std::string_view> labels, int& chosen, bool as_buttons) {
    constexpr float gap = 2;
    const int before = chosen;
    const float width = (ImGui::GetContentRegionAvail().x + gap) / static_cast<float>(labels.size()) - gap;
    for (int i = 0; i < count_of(labels); ++i) {
        const bool is_chosen = i == before;
        const ImU32 fill = !as_buttons ? 0 : is_chosen ? palette::selected : palette::control;
        const IdScope scope(labels[i]);
        if (i > 0) ImGui::SameLine(0, gap);
        if (coloured_button("", {width, 0}, fill, is_chosen ? fill : palette::hovered)) chosen = i;
        draw_centred(labels[i], centre_of_item(), is_chosen ? palette::text : palette::muted);
        if (as_buttons) continue;
        const ImVec2 end = ImGui::GetItemRectMax();
        ImGui::GetWindowDrawList()->AddRectFilled({ImGui::GetItemRectMin().x, end.y}, {end.x + gap, end.y + em(0.12)},
                                                  is_chosen ? palette::bright : palette::control);
    }
    return chosen != before;
}

std::optional<int> choose(const char* id, std::string_view current, std::span<const std::string> choices) {
    std::optional<int> picked;
    const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos()) + to_glm(ImGui::GetStyle().FramePadding);
    const std::string shown = fitted(current, ImGui::CalcItemWidth() - ImGui::GetFrameHeight() - em(0.7));
    if (ImGui::BeginCombo(id, nullptr, ImGuiComboFlags_HeightLarge)) {
        for (int i = 0; i < count_of(choices); ++i)
            if (list_row(i, choices[i], choices[i] == current)) picked = i;
        if (picked) ImGui::CloseCurrentPopup();
        ImGui::EndCombo();
    }
    draw_at(shown, corner, palette::text);
    return picked;
}

void form_label(std::string_view label, std::string_view help, ImU32 colour) {
    const float left = ImGui::GetCursorPosX();
    const float width = std::min(em(7.8), ImGui::GetContentRegionAvail().x * 0.42F);
    ImGui::AlignTextToFramePadding();
    text(fitted(label, width - em(0.2)), colour);
    tooltip(help);
    ImGui::SameLine();
    ImGui::SetCursorPosX(left + width);
    ImGui::SetNextItemWidth(-1);
}

bool text_field(const char* id, std::string& value, ImGuiInputTextFlags flags) {
    constexpr std::size_t room_to_type = 4096;
    std::string buffer = value + std::string(room_to_type, '\0');
    const bool changed = ImGui::InputText(id, buffer.data(), buffer.size(), flags);
    value = buffer.substr(0, buffer.find('\0'));
    return changed;
}

std::optional<std::string> name_field(const char* id, const std::string& value) {
    // One field is typed in at a time. Its text is kept here because ImGui drops it as the field loses the focus.
    static std::pair<ImGuiID, std::string> typing;
    const ImGuiID own = ImGui::GetID(id);
    std::string shown = typing.first == own ? typing.second : value;
    text_field(id, shown);
    if (ImGui::IsItemActive()) {
        typing = {own, shown};
    } else if (typing.first == own) {
        typing = {};
    }
    return ImGui::IsItemDeactivatedAfterEdit() && shown != value ? std::optional(shown) : std::nullopt;
}

bool any_popup_open() {
    return ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup);
}

} // namespace cityloom::editor
