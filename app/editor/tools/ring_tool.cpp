#include "app/editor/tools/ring_tool.hpp"

#include "app/bundled.hpp"
#include "core/base/text.hpp"
#include "core/project/edits.hpp"

#include <glm/geometric.hpp>

#include <utility>

namespace cityloom::editor {

DistrictEntry RingTool::frame(const Editor& editor) const {
    return {.placement = cuts_hole_ && editor.selected() ? editor.selected()->placement : Placement{}};
}

std::optional<Point> RingTool::corner_at(const Editor& editor, const Pointer& pointer) const {
    const std::optional<Point> point = local_point(editor, frame(editor), pointer);
    if (!point || (cuts_hole_ && !editor.selected())) return std::nullopt;
    return snapped(editor, pointer, *point,
                   editor.selected() ? editor.tile_size_of(*editor.selected()) : Kit{}.tile_size);
}

/// Clicking the last corner again closes the ring too, which is what a double click does.
bool RingTool::closes(const Editor& editor, const Pointer& pointer) const {
    const auto is_on = [&](Point corner) {
        return corner_at(editor, pointer) == corner || is_near(editor, pointer, in_world(frame(editor), corner));
    };
    return corners_.size() >= 3 && (is_on(corners_.front()) || is_on(corners_.back()));
}

void RingTool::click(Editor& editor, const Pointer& pointer) {
    const std::optional<Point> corner = corner_at(editor, pointer);
    if (closes(editor, pointer))
        confirm(editor);
    else if (corner && (corners_.empty() || corners_.back() != *corner))
        corners_.push_back(*corner);
}

void RingTool::confirm(Editor& editor) {
    if (corners_.size() < 3) return;
    if (cuts_hole_) {
        editor.edit_selected("Cut a hole",
                             [this](DistrictEntry& district) { district.settings.holes.push_back(corners_); });
    } else {
        int added = 0;
        const Path kit = editor.selected() ? editor.selected()->kit : default_kit();
        const bool done = editor.edit("Draw a district", [&](Document& document) -> Result<> {
            added = add_district(document, corners_, kit);
            return {};
        });
        if (done) editor.select(added);
    }
    editor.session.end_gesture();
    finished_ = true;
}

bool RingTool::cancel(Editor&) {
    return !std::exchange(corners_, {}).empty();
}

bool RingTool::erase(Editor&) {
    if (!corners_.empty()) corners_.pop_back();
    return true;
}

std::string RingTool::hint(const Editor& editor) const {
    if (cuts_hole_ && !editor.selected()) return "Select a district first, to cut a hole in it.";
    if (corners_.size() < 3)
        return cuts_hole_ ? "Click the corners of the hole." : "Click the corners of a new district.";
    return "Click the first corner, or press Enter, to close it. Backspace takes a corner back.";
}

void RingTool::sketch(const Editor& editor, const std::optional<Pointer>& pointer, Sketch& sketch) const {
    const DistrictEntry district = frame(editor);
    const bool closing = pointer && closes(editor, *pointer);
    Ring drawn = corners_;
    if (const auto next = pointer && !closing ? corner_at(editor, *pointer) : std::nullopt) drawn.push_back(*next);

    Sketch::Line line{{}, ink::outline, 2, closing};
    for (const Point corner : drawn) {
        line.points.push_back(in_world(district, corner));
        sketch.marks.push_back({line.points.back(), Sketch::Shape::Corner, closing && corner == drawn.front()});
    }
    if (drawn.size() >= 2) {
        const glm::dvec3 from = line.points[drawn.size() - 2];
        const glm::dvec3 to = line.points.back();
        sketch.lines.push_back({{to, line.points.front()}, ink::faint});
        if (from != to)
            sketch.marks.push_back({(from + to) / 2.0, Sketch::Shape::Label, false,
                                    readable(std::round(glm::distance(from, to) * 10) / 10) + " m"});
    }
    sketch.lines.push_back(std::move(line));
}

} // namespace cityloom::editor
