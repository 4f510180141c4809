#pragma once

#include "app/editor/state/editor.hpp"

namespace cityloom::editor {

/// Lines and marks in the world, which the viewport draws over the scene at a fixed size on screen.
struct Sketch {
    struct Line {
        std::vector<glm::dvec3> points;
        Rgba colour;
        float width = 1.5F;
        bool closed = false;
    };

    enum class Shape : std::uint8_t { Corner, Dot, Start, Finish, Move, Turn, Pin, Waypoint, Label, Number };

    struct Mark {
        glm::dvec3 point;
        Shape shape;
        bool hot = false; ///< Under the pointer, or being dragged.
        std::string text{};
    };

    std::vector<Line> lines;
    std::vector<Mark> marks;

    void outline_cell(const DistrictEntry& district, double tile_size, Cell cell, Rgba colour, float width,
                      double inset = 0);
    void outline_ring(const DistrictEntry& district, const Ring& ring, Rgba colour, float width);
};

namespace ink {
inline constexpr Rgba outline = rgb(0x5cc8ff);
inline constexpr Rgba faint = rgb(0xffffff, 110);
inline constexpr Rgba hover = rgb(0xffffff, 200);
inline constexpr Rgba selected = rgb(0xffffff);
inline constexpr Rgba route = rgb(0xffb000);
inline constexpr Rgba queue = rgb(0xffffff, 220);
inline constexpr Rgba at_work = rgb(0xff8ad4);
inline constexpr Rgba fault = rgb(0xff5a36);
} // namespace ink

/// A point of a district's frame, in the world.
glm::dvec3 in_world(const DistrictEntry& district, Point point);

/// What is drawn whatever the tool: outlines, the route, pins, the selected cell, and the debugger's marks.
void sketch_city(const Editor& editor, Sketch& sketch);

} // namespace cityloom::editor
