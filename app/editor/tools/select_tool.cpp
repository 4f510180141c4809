#include "app/editor/tools/select_tool.hpp"

#include "core/base/maths.hpp"
#include "core/project/edits.hpp"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <ranges>
#include <utility>

namespace cityloom::editor {
namespace {

using Kind = Handle::Kind;

std::string label_of(Kind kind) {
    return std::array{"Move Start",        "Move Finish",       "Move a corner",
                      "Move the district", "Turn the district", "Add a corner"}[static_cast<int>(kind)];
}

Sketch::Shape shape_of(Kind kind) {
    using enum Sketch::Shape;
    return std::array{Start, Finish, Corner, Move, Turn, Dot}[static_cast<int>(kind)];
}

/// A hole goes when it would have under three corners; the outline keeps its last three.
void remove_corner(Editor& editor, const Handle& handle) {
    if (handle.ring == 0 && editor.selected()->settings.outline.size() <= 3) {
        editor.notice = {"An outline needs at least 3 corners.", true};
        return;
    }
    editor.edit_selected("Remove a corner", [&](DistrictEntry& district) {
        Ring& ring = ring_of(district.settings, handle.ring);
        ring.erase(ring.begin() + handle.corner);
        if (ring.size() < 3) district.settings.holes.erase(district.settings.holes.begin() + handle.ring - 1);
    });
    editor.session.end_gesture();
}

} // namespace

bool SelectTool::press(Editor& editor, const Pointer& pointer) {
    corner_.reset();
    if (const std::optional<Handle> handle = handle_under(editor, pointer))
        drag_ = {*handle, *editor.selected(), pointer};
    return drag_.has_value();
}

void SelectTool::move_handle(const Editor& editor, const Pointer& pointer, Point offset,
                             DistrictEntry& district) const {
    const Handle& handle = drag_->handle;
    const double tile_size = editor.tile_size_of(district);
    const Point moved = handle.point + offset;
    DistrictSettings& settings = district.settings;
    Ring& ring = ring_of(settings, handle.ring);
    switch (handle.kind) {
    case Kind::Start: settings.maze->start.point = centre_of(cell_containing(moved, tile_size), tile_size); break;
    case Kind::Finish: settings.maze->finish.point = centre_of(cell_containing(moved, tile_size), tile_size); break;
    case Kind::Corner: ring[handle.corner] = snapped(editor, pointer, moved, tile_size); break;
    case Kind::Midpoint:
        ring.insert(ring.begin() + handle.corner + 1, snapped(editor, pointer, moved, tile_size));
        break;
    case Kind::Move:
        district.placement.origin = snapped(editor, pointer, district.placement.to_world(offset), tile_size);
        break;
    case Kind::Turn: {
        const Point arm = moved - pivot_of(settings);
        const double step = is_snapping(editor, pointer) ? 15 : 0.5;
        const double rotation = district.placement.rotation + glm::degrees(std::atan2(arm.y, arm.x));
        turn_about(district.placement, pivot_of(settings),
                   std::remainder(std::round(rotation / step) * step, 360.0) + 0.0);
        break;
    }
    }
}

void SelectTool::drag(Editor& editor, const Pointer& pointer) {
    if (!drag_ || editor.selection.district != drag_->before.id) return;
    drag_->has_moved = drag_->has_moved || glm::distance(pointer.pixel, drag_->pressed.pixel) > pointer.reach / 3;
    const std::optional<Point> from = local_point(editor, drag_->before, drag_->pressed);
    const std::optional<Point> to = local_point(editor, drag_->before, pointer);
    if (!drag_->has_moved || !from || !to) return;
    editor.edit_selected(label_of(drag_->handle.kind), [&](DistrictEntry& district) {
        district = drag_->before;
        move_handle(editor, pointer, *to - *from, district);
    });
}

void SelectTool::release(Editor& editor) {
    editor.session.end_gesture();
    if (!drag_) return;
    const Drag done = *std::exchange(drag_, std::nullopt);
    if (done.handle.kind == Kind::Corner) {
        corner_ = {done.before.id, done.handle};
        editor.selection.cell.reset();
    } else if (!done.has_moved) {
        click(editor, done.pressed);
    }
}

void SelectTool::click(Editor& editor, const Pointer& pointer) {
    if (const std::optional<PickedCell> picked = pick_cell(editor, pointer))
        editor.select(picked->district->id,
                      picked->district->id == editor.selection.district ? std::optional(picked->cell) : std::nullopt);
    else
        editor.selection.cell.reset();
}

void SelectTool::secondary_click(Editor& editor, const Pointer& pointer) {
    corner_.reset();
    if (const std::optional<Handle> handle = handle_under(editor, pointer); handle && handle->kind == Kind::Corner)
        remove_corner(editor, *handle);
}

bool SelectTool::cancel(Editor& editor) {
    if (drag_) editor.session.cancel_gesture();
    const bool had_something = drag_ || active_corner(editor);
    drag_.reset();
    corner_.reset();
    return had_something;
}

std::optional<Handle> SelectTool::active_corner(const Editor& editor) const {
    if (!corner_ || corner_->first != editor.selection.district || editor.selection.cell) return std::nullopt;
    const auto handles = handles_of(editor);
    const auto found =
        std::ranges::find_if(handles, [this](const Handle& handle) { return handle.is(corner_->second); });
    return found == handles.end() ? std::nullopt : std::optional(*found);
}

bool SelectTool::erase(Editor& editor) {
    if (drag_) return true;
    const std::optional<Handle> corner = active_corner(editor);
    if (corner) remove_corner(editor, *corner);
    corner_.reset();
    return corner.has_value();
}

std::string SelectTool::hint(const Editor& editor) const {
    if (editor.document().project.districts.empty())
        return "Press 2, or the outline tool above, and click to draw a district.";
    if (active_corner(editor)) return "Delete removes this corner.";
    return editor.selected() ? "Drag a handle to reshape. Click a cell to see why its tile is there."
                             : "Click a district to select it.";
}

void SelectTool::sketch(const Editor& editor, const std::optional<Pointer>& pointer, Sketch& sketch) const {
    std::optional<Handle> hot = drag_     ? std::optional(drag_->handle)
                                : pointer ? handle_under(editor, *pointer)
                                          : std::nullopt;
    if (drag_ && drag_->has_moved && hot->kind == Kind::Midpoint)
        hot = Handle{Kind::Corner, hot->ring, hot->corner + 1};
    const std::optional<Handle> corner = active_corner(editor);
    const std::vector<Handle> handles = handles_of(editor);
    for (const Handle& handle : handles | std::views::reverse) {
        const DistrictEntry& district = *editor.selected();
        const glm::dvec3 point = in_world(district, handle.point);
        sketch.marks.push_back(
            {point, shape_of(handle.kind), (hot && hot->is(handle)) || (corner && corner->is(handle))});
        if (handle.kind == Kind::Turn)
            sketch.lines.push_back({{in_world(district, pivot_of(district.settings)), point}, ink::hover});
    }

    const std::optional<PickedCell> picked = pointer && !hot ? pick_cell(editor, *pointer) : std::nullopt;
    if (!picked) return;
    const DistrictEntry& district = *picked->district;
    if (district.id == editor.selection.district)
        sketch.outline_cell(district, editor.tile_size_of(district), picked->cell, ink::outline, 2);
    else
        sketch.outline_ring(district, district.settings.traced(district.settings.outline), ink::hover, 2.5F);
}

} // namespace cityloom::editor
