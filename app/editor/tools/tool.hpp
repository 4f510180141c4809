#pragma once

#include "app/editor/tools/sketch.hpp"

namespace cityloom::editor {

/// The pointer over the viewport, in the camera's pixels.
struct Pointer {
    glm::dvec2 pixel{};
    bool shift = false; ///< Inverts snapping.
    double reach = 10;  ///< How near, in pixels, counts as on a handle.
};

enum class ToolKind : std::uint8_t { Select, Outline, Hole, Start, Finish, Pin, Ruler };

/// A way of editing with the pointer. Tools know nothing of the window, so tests can drive them.
class Tool {
public:
    Tool() = default;
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    /// Returns whether the tool takes the drag that may follow. If not, a drag moves the camera, and a press with no
    /// drag comes back as a click.
    virtual bool press(Editor&, const Pointer&) { return false; }
    virtual void drag(Editor&, const Pointer&) {}
    virtual void release(Editor& editor) { editor.session.end_gesture(); }
    virtual void click(Editor&, const Pointer&) {}
    virtual void secondary_click(Editor&, const Pointer&) {}

    /// Enter.
    virtual void confirm(Editor&) {}
    /// Escape. Returns whether there was anything to cancel.
    virtual bool cancel(Editor&) { return false; }
    /// Delete or Backspace. Returns whether the tool had something to erase.
    virtual bool erase(Editor&) { return false; }

    /// Whether it has done its job, and the select tool should take over.
    virtual bool finished() const { return false; }
    virtual std::string hint(const Editor&) const = 0;
    virtual void sketch(const Editor&, const std::optional<Pointer>&, Sketch&) const {}
};

std::unique_ptr<Tool> make_tool(ToolKind kind);

/// The point of a district's frame that is under the pointer.
std::optional<Point> local_point(const Editor& editor, const DistrictEntry& district, const Pointer& pointer);
/// To a multiple of `step` if snapping, and otherwise to a round number that is finer than a pixel.
Point snapped(const Editor& editor, const Pointer& pointer, Point point, double step);
bool is_snapping(const Editor& editor, const Pointer& pointer);
bool is_near(const Editor& editor, const Pointer& pointer, glm::dvec3 point);

struct PickedCell {
    const DistrictEntry* district = nullptr;
    Cell cell{};
};

/// The visible district whose outline is under the pointer; the selected one if several are.
std::optional<PickedCell> pick_cell(const Editor& editor, const Pointer& pointer);

} // namespace cityloom::editor
