#pragma once

#include "app/editor/tools/tool.hpp"

namespace cityloom::editor {

/// Something on the selected district that can be dragged.
struct Handle {
    enum class Kind : std::uint8_t { Start, Finish, Corner, Move, Turn, Midpoint };

    Kind kind = Kind::Corner;
    int ring = 0;   ///< 0 for the outline, and then the holes.
    int corner = 0; ///< For a midpoint, the corner before it.
    Point point{};  ///< In the district's frame.

    bool is(const Handle& other) const { return kind == other.kind && ring == other.ring && corner == other.corner; }
};

/// Those that win when they overlap come first.
std::vector<Handle> handles_of(const Editor& editor);
std::optional<Handle> handle_under(const Editor& editor, const Pointer& pointer);

/// The point that a district turns about.
Point pivot_of(const DistrictSettings& settings);

template <class Settings>
auto& ring_of(Settings& settings, int ring) {
    return ring == 0 ? settings.outline : settings.holes[ring - 1];
}

} // namespace cityloom::editor
