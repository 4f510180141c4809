#include "app/editor/tools/handles.hpp"

#include "core/base/maths.hpp"

#include <glm/geometric.hpp>

namespace cityloom::editor {

Point pivot_of(const DistrictSettings& settings) {
    return bounds_of(settings.outline).centre();
}

std::vector<Handle> handles_of(const Editor& editor) {
    constexpr double turn_arm_pixels = 46;
    constexpr double least_side_pixels = 36;
    const DistrictEntry* district = editor.selected();
    if (!district || district->hidden || district->settings.outline.empty()) return {};
    const DistrictSettings& settings = district->settings;
    const Point pivot = pivot_of(settings);
    const double pixel = editor.camera.metres_per_pixel(in_world(*district, pivot));

    std::vector<Handle> handles;
    if (settings.mode == Mode::Maze && settings.maze) {
        handles.push_back({.kind = Handle::Kind::Start, .point = settings.maze->start.point});
        handles.push_back({.kind = Handle::Kind::Finish, .point = settings.maze->finish.point});
    }
    if (!editor.timeline.engaged()) { // they would hide the cells that are being watched
        handles.push_back({.kind = Handle::Kind::Move, .point = pivot});
        handles.push_back({.kind = Handle::Kind::Turn, .point = pivot + Point{turn_arm_pixels * pixel, 0}});
    }
    for (int number = 0; number <= count_of(settings.holes); ++number) {
        const Ring& ring = ring_of(settings, number);
        for (int corner = 0; corner < count_of(ring); ++corner) {
            const Point next = ring[(corner + 1) % count_of(ring)];
            handles.push_back({Handle::Kind::Corner, number, corner, ring[corner]});
            if (glm::distance(ring[corner], next) > least_side_pixels * pixel)
                handles.push_back({Handle::Kind::Midpoint, number, corner, (ring[corner] + next) / 2.0});
        }
    }
    std::ranges::stable_sort(handles, {}, &Handle::kind);
    return handles;
}

std::optional<Handle> handle_under(const Editor& editor, const Pointer& pointer) {
    for (const Handle& handle : handles_of(editor))
        if (is_near(editor, pointer, in_world(*editor.selected(), handle.point))) return handle;
    return std::nullopt;
}

} // namespace cityloom::editor
