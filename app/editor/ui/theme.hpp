#pragma once

#include "core/scene/image.hpp"

#include <imgui.h>

#include <cmath>

namespace cityloom::editor {

constexpr ImU32 packed(Rgba colour) {
    return IM_COL32(colour.r, colour.g, colour.b, colour.a);
}

namespace palette {
inline constexpr ImU32 gap = packed(rgb(0x0e1013));
inline constexpr ImU32 panel = packed(rgb(0x1b1e24));
inline constexpr ImU32 well = packed(rgb(0x14161b));
inline constexpr ImU32 control = packed(rgb(0x2a2f38));
inline constexpr ImU32 hovered = packed(rgb(0x373e4a));
inline constexpr ImU32 selected = packed(rgb(0x27456b));
inline constexpr ImU32 accent = packed(rgb(0x2f74d0));
inline constexpr ImU32 bright = packed(rgb(0x6cb0ff));
inline constexpr ImU32 text = packed(rgb(0xe3e6eb));
inline constexpr ImU32 muted = packed(rgb(0x939ba8));
inline constexpr ImU32 error = packed(rgb(0xff8a70));
inline constexpr ImU32 warning = packed(rgb(0xf0c75e));
inline constexpr ImU32 good = packed(rgb(0x5fc9a4));
inline constexpr ImU32 scrim = packed(rgb(0x14161b, 220)); ///< Behind text that lies over the viewport.
} // namespace palette

/// Sets the style and builds the fonts. Call between frames.
void apply_theme(float scale);

ImFont* heading_font();

/// A length in lines of text, so that it follows the interface's scale.
inline float em(double count) {
    return static_cast<float>(std::round(count * ImGui::GetFontSize()));
}

} // namespace cityloom::editor
