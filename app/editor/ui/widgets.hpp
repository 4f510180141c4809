#pragma once

#include "app/editor/ui/icons.hpp"
#include "app/editor/ui/theme.hpp"

#include <glm/vec2.hpp>

#include <optional>
#include <span>
#include <string>

// Users' names pass through these as plain text: never as a format, and never cut at ImGui's "##".
namespace cityloom::editor {

inline ImVec2 to_imgui(glm::vec2 point) {
    return {point.x, point.y};
}

inline glm::vec2 to_glm(ImVec2 point) {
    return {point.x, point.y};
}

void text(std::string_view words, ImU32 colour = palette::text);
void paragraph(std::string_view words, ImU32 colour = palette::text);
/// On one line, cut short with an ellipsis and a tooltip if it is wider than `width`, or than the room left.
void clipped_text(std::string_view words, ImU32 colour = palette::text, float width = 0);
std::string fitted(std::string_view words, float width);
void heading(std::string_view words);
/// For the last item.
void tooltip(std::string_view words);
void draw_centred(std::string_view words, glm::vec2 centre, ImU32 colour);

/// Square, and lit if `on`. The tip also tells it apart from other buttons.
bool icon_button(const char* glyph, const std::string& tip, bool on = false, bool enabled = true);
bool primary_button(const std::string& label, float width = 0);
/// A selectable row of the full width, less `spare` at its right.
bool list_row(int id, std::string_view words, bool selected, ImU32 colour = palette::text, float spare = 0);
/// A row of equal tabs, or with `as_buttons` a segmented control. Returns whether the choice changed.
bool tab_strip(std::span<const std::string_view> labels, int& chosen, bool as_buttons = false);
/// A drop-down of the item width. Returns the index picked.
std::optional<int> choose(const char* id, std::string_view current, std::span<const std::string> choices);

/// Starts a row of a form: the label with its help, and the rest of the line for the next item.
void form_label(std::string_view label, std::string_view help = {}, ImU32 colour = palette::muted);

/// Returns whether the text changed.
bool text_field(const char* id, std::string& value, ImGuiInputTextFlags flags = 0);
/// Returns the new text once the user has finished typing it.
std::optional<std::string> name_field(const char* id, const std::string& value);

/// Whether any menu, list or dialog is open.
bool any_popup_open();

class IdScope {
public:
    explicit IdScope(int id) { ImGui::PushID(id); }
    explicit IdScope(std::string_view id) { ImGui::PushID(id.data(), id.data() + id.size()); }
    IdScope(const IdScope&) = delete;
    IdScope& operator=(const IdScope&) = delete;
    ~IdScope() { ImGui::PopID(); }
};

} // namespace cityloom::editor
