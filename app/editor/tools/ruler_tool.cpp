#include "app/editor/tools/ruler_tool.hpp"

#include "core/base/text.hpp"

#include <fmt/core.h>
#include <glm/geometric.hpp>

#include <utility>

namespace cityloom::editor {
namespace {

std::optional<glm::dvec3> floor_under(const Editor& editor, const Pointer& pointer) {
    const double height = editor.selected() ? editor.selected()->placement.elevation : 0;
    const std::optional<Point> point = editor.camera.ground_at(pointer.pixel, height);
    return point ? std::optional(glm::dvec3{*point, height}) : std::nullopt;
}

} // namespace

std::string walking_time(double metres, const Preferences& preferences) {
    const double seconds = std::round(metres / preferences.walking_speed);
    return readable(seconds) + (seconds < 120 ? " s" : fmt::format(" s ({} min)", readable(std::round(seconds / 60))));
}

void RulerTool::click(Editor& editor, const Pointer& pointer) {
    if (ends_.size() == 2) ends_.clear();
    if (const std::optional<glm::dvec3> point = floor_under(editor, pointer)) ends_.push_back(*point);
}

bool RulerTool::cancel(Editor&) {
    return !std::exchange(ends_, {}).empty();
}

std::string RulerTool::hint(const Editor&) const {
    return "Click two points to measure between them.";
}

void RulerTool::sketch(const Editor& editor, const std::optional<Pointer>& pointer, Sketch& sketch) const {
    std::vector<glm::dvec3> ends = ends_;
    if (const auto next = pointer && ends.size() == 1 ? floor_under(editor, *pointer) : std::nullopt)
        ends.push_back(*next);
    for (const glm::dvec3 end : ends) sketch.marks.push_back({end, Sketch::Shape::Dot, true});
    if (ends.size() < 2) return;
    const double metres = glm::distance(ends[0], ends[1]);
    std::string text = fmt::format("{:.1f} m", metres);
    if (editor.selected()) text += fmt::format("  ·  {:.1f} tiles", metres / editor.tile_size_of(*editor.selected()));
    sketch.lines.push_back({ends, ink::selected, 2});
    sketch.marks.push_back({(ends[0] + ends[1]) / 2.0, Sketch::Shape::Label, false,
                            text + "  ·  " + walking_time(metres, editor.preferences) + " on foot"});
}

} // namespace cityloom::editor
