#include "app/editor/tools/tool.hpp"

#include "app/editor/tools/cell_tools.hpp"
#include "app/editor/tools/ring_tool.hpp"
#include "app/editor/tools/ruler_tool.hpp"
#include "app/editor/tools/select_tool.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace cityloom::editor {

std::unique_ptr<Tool> make_tool(ToolKind kind) {
    switch (kind) {
    case ToolKind::Outline: return std::make_unique<RingTool>(false);
    case ToolKind::Hole: return std::make_unique<RingTool>(true);
    case ToolKind::Start: return std::make_unique<EndTool>(&MazeSettings::start);
    case ToolKind::Finish: return std::make_unique<EndTool>(&MazeSettings::finish);
    case ToolKind::Pin: return std::make_unique<PinTool>();
    case ToolKind::Ruler: return std::make_unique<RulerTool>();
    case ToolKind::Select: break;
    }
    return std::make_unique<SelectTool>();
}

std::optional<Point> local_point(const Editor& editor, const DistrictEntry& district, const Pointer& pointer) {
    const std::optional<Point> ground = editor.camera.ground_at(pointer.pixel, district.placement.elevation);
    return ground ? std::optional(district.placement.to_local(*ground)) : std::nullopt;
}

bool is_snapping(const Editor& editor, const Pointer& pointer) {
    return editor.preferences.snap != pointer.shift;
}

Point snapped(const Editor& editor, const Pointer& pointer, Point point, double step) {
    if (is_snapping(editor, pointer)) return glm::round(point / step) * step + 0.0;
    double per_metre = 1;
    while (per_metre * editor.camera.metres_per_pixel(editor.camera.target) < 1 && per_metre < 1e6) per_metre *= 10;
    return glm::round(point * per_metre) / per_metre + 0.0;
}

bool is_near(const Editor& editor, const Pointer& pointer, glm::dvec3 point) {
    const std::optional<glm::dvec2> pixel = editor.camera.project(point);
    return pixel && glm::distance(*pixel, pointer.pixel) <= pointer.reach;
}

std::optional<PickedCell> pick_cell(const Editor& editor, const Pointer& pointer) {
    std::optional<PickedCell> picked;
    for (const DistrictEntry& district : editor.document().project.districts) {
        const std::optional<Point> point = district.hidden ? std::nullopt : local_point(editor, district, pointer);
        if (!point) continue;
        const DistrictSettings& settings = district.settings;
        const Cell cell = cell_containing(*point, editor.tile_size_of(district));
        const auto holds_cell = [&](const Ring& ring) {
            return contains(settings.traced(ring), centre_of(cell, editor.tile_size_of(district)));
        };
        if (!holds_cell(settings.outline) || std::ranges::any_of(settings.holes, holds_cell)) continue;
        picked = {&district, cell};
        if (district.id == editor.selection.district) break;
    }
    return picked;
}

} // namespace cityloom::editor
