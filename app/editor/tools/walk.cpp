#include "app/editor/tools/walk.hpp"

#include "app/editor/tools/sketch.hpp"
#include "core/base/maths.hpp"

#include <glm/geometric.hpp>

namespace cityloom::editor {
namespace {

// As fractions of a tile. A kit does not say how wide its streets are, so the walker keeps to the middle.
constexpr double half_street = 0.16;
constexpr double up_to_barrier = 0.36;
constexpr double longest_stride = 0.05;

bool can_stand(const District& district, Point point) {
    const double tile_size = district.grid.tile_size;
    const Cell cell = cell_containing(point, tile_size);
    if (!district.grid.contains(cell)) return std::ranges::count(district.borders, cell, &BorderPiece::cell) == 0;

    const int index = district.grid.box.index_of(cell);
    const Point offset = (point - centre_of(cell, tile_size)) / tile_size;
    const bool eastwest = std::abs(offset.x) > std::abs(offset.y);
    const double along = std::abs(eastwest ? offset.x : offset.y);
    if (std::abs(eastwest ? offset.y : offset.x) > half_street) return false;
    if (along <= half_street) return true;
    const Side side = eastwest ? (offset.x > 0 ? Side::East : Side::West) : (offset.y > 0 ? Side::North : Side::South);
    const Variant& tile = district.variant_at(index);
    const bool has_road = has(tile.open, side) || district.table->is_barrier(tile.sockets[number_of(side)]);
    return district.is_open(index, side) || (has_road && along < up_to_barrier);
}

bool can_stand(const Editor& editor, Point point) {
    return std::ranges::all_of(editor.document().project.districts, [&](const DistrictEntry& entry) {
        const District* district = editor.shown(entry);
        return !district || can_stand(*district, entry.placement.to_local(point));
    });
}

} // namespace

bool begin_walk(Editor& editor) {
    const DistrictEntry* entry = editor.selected();
    const District* district = entry ? editor.shown(*entry) : nullptr;
    if (!district) return false;
    const CellGrid& grid = district->grid;
    const auto is_street = [&](int cell) {
        return grid.inside(cell) && (district->variant_at(cell).open & compass_sides) != 0;
    };

    const CellPath& route = district->plan.route;
    int cell = route.empty() ? 0 : route.front();
    if (const auto chosen = editor.selection.cell;
        chosen && grid.contains(*chosen) && is_street(grid.box.index_of(*chosen)))
        cell = grid.box.index_of(*chosen);
    while (cell < grid.size() && !is_street(cell)) ++cell;
    if (cell == grid.size()) return false;

    const auto on_route = std::ranges::find(route, cell);
    const Side facing = route.end() - on_route > 1 ? grid.side_towards(cell, on_route[1])
                                                   : pick_side(district->variant_at(cell).open & compass_sides, 0);
    const double eye_height = std::min(1.7, 0.2 * grid.tile_size);
    editor.camera = {.kind = ViewKind::Walk,
                     .target = in_world(*entry, centre_of(grid.box.cell_at(cell), grid.tile_size)) +
                               glm::dvec3{0, 0, eye_height},
                     .heading = entry->placement.rotation + 90 * (number_of(facing) - 1),
                     .pitch = 0,
                     .distance = 4 * grid.tile_size,
                     .size = editor.camera.size};
    editor.timeline.leave();
    return true;
}

void walk(Editor& editor, glm::dvec2 metres) {
    Camera& camera = editor.camera;
    const DistrictEntry* entry = editor.selected();
    const Point axis = direction_of(entry ? entry->placement.rotation : 0);
    const Point move = rotated(metres, direction_of(camera.heading));
    const double tile_size = entry ? editor.tile_size_of(*entry) : Kit{}.tile_size;
    const int strides = static_cast<int>(std::min(glm::length(move) / (longest_stride * tile_size), 1000.0)) + 1;
    const Point stride = glm::length(move) > 0
                             ? glm::normalize(move) * std::min(glm::length(move) / strides, longest_stride * tile_size)
                             : move;

    Point at = camera.target;
    for (int i = 0; i < strides; ++i) {
        for (const Point wall : {axis, Point{-axis.y, axis.x}}) {
            const Point next = at + wall * glm::dot(stride, wall);
            if (can_stand(editor, next) || !can_stand(editor, at)) at = next; // an edit may have built on the walker
        }
    }
    camera.target = {at, camera.target.z};
}

} // namespace cityloom::editor
