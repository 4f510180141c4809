#include "app/editor/ui/sketch_painter.hpp"

#include "app/editor/ui/widgets.hpp"
#include "core/base/maths.hpp"

namespace cityloom::editor {
namespace {

constexpr ImU32 white = packed(rgb(0xffffff));
constexpr ImU32 shade = packed(rgb(0x000000, 150));

void paint_line(const Sketch::Line& line, const Camera& camera, glm::vec2 corner) {
    const int count = count_of(line.points);
    std::vector<std::array<ImVec2, 2>> segments;
    for (int i = 0; i < count - (line.closed ? 0 : 1); ++i)
        if (const auto ends = camera.project(line.points[i], line.points[(i + 1) % count]))
            segments.push_back({to_imgui(corner + glm::vec2((*ends)[0])), to_imgui(corner + glm::vec2((*ends)[1]))});
    const float width = line.width * ImGui::GetFontSize() / 15;
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    if (line.width >= 2) // a dark edge keeps it readable on light roofs
        for (const auto& [from, to] : segments) draw.AddLine(from, to, shade, width + 2);
    for (const auto& [from, to] : segments) draw.AddLine(from, to, packed(line.colour), width);
}

void paint_mark(const Sketch::Mark& mark, glm::vec2 at) {
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    const auto disc = [&](double size, ImU32 fill, const char* glyph = "") {
        const float radius = em(size) + (mark.hot ? em(0.12) : 0);
        draw.AddCircleFilled(to_imgui(at), radius + 2.5F, shade);
        draw.AddCircleFilled(to_imgui(at), radius + 1.2F, white);
        draw.AddCircleFilled(to_imgui(at), radius, fill);
        draw_centred(glyph, at, white);
    };
    using enum Sketch::Shape;
    switch (mark.shape) {
    case Corner: {
        const float half = em(mark.hot ? 0.42 : 0.3);
        draw.AddRectFilled(to_imgui(at - half - 2.0F), to_imgui(at + half + 2.0F), palette::accent, 3);
        draw.AddRectFilled(to_imgui(at - half), to_imgui(at + half), mark.hot ? packed(ink::route) : white, 2);
        break;
    }
    case Dot: disc(0.2, palette::accent); break;
    case Waypoint: disc(0.25, packed(ink::route)); break;
    case Start: disc(0.72, packed(rgb(0x008a63)), "S"); break;
    case Finish: disc(0.72, packed(rgb(0xc8500a)), "F"); break;
    case Move: disc(0.72, mark.hot ? palette::accent : palette::scrim, icon::move); break;
    case Turn: disc(0.66, mark.hot ? palette::accent : palette::scrim, icon::turn); break;
    case Pin: disc(0.6, packed(rgb(0x8f4bb8)), icon::pin); break;
    case Label: draw_label(mark.text, at - glm::vec2{0, em(1.2)}, white); break;
    case Number:
        for (const glm::vec2 offset : {glm::vec2{1, 0}, glm::vec2{0, 1}, glm::vec2{-1, 0}, glm::vec2{0, -1}})
            draw_centred(mark.text, at + offset, packed(rgb(0x000000, 200)));
        draw_centred(mark.text, at, white);
        break;
    }
}

} // namespace

void draw_label(std::string_view words, glm::vec2 centre, std::uint32_t colour) {
    const glm::vec2 half =
        to_glm(ImGui::CalcTextSize(words.data(), words.data() + words.size())) / 2.0F + glm::vec2{em(0.6), em(0.3)};
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(centre - half), to_imgui(centre + half), palette::scrim,
                                              em(0.4));
    draw_centred(words, centre, colour);
}

void paint(const Sketch& sketch, const Camera& camera, glm::vec2 corner) {
    for (const Sketch::Line& line : sketch.lines) paint_line(line, camera, corner);
    for (const Sketch::Mark& mark : sketch.marks)
        if (const auto pixel = camera.project(mark.point); pixel && pixel->x > -200 && pixel->y > -50 &&
                                                           pixel->x < camera.size.x + 200 &&
                                                           pixel->y < camera.size.y + 50)
            paint_mark(mark, corner + glm::vec2(*pixel));
}

} // namespace cityloom::editor
