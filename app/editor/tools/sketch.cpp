#include "app/editor/tools/sketch.hpp"

#include "core/base/maths.hpp"

namespace cityloom::editor {
namespace {

constexpr int most_route_cells = 20'000;
constexpr int most_marks = 400;

void sketch_route(const DistrictEntry& entry, const District& district, int waypoints, int cells, Sketch& sketch) {
    const auto centre = [&](int cell) {
        return in_world(entry, centre_of(district.grid.box.cell_at(cell), district.grid.tile_size));
    };
    const CellPath& route = district.plan.route;
    if (cells > most_route_cells) return;
    Sketch::Line line{{}, ink::route, 2.5F};
    for (int i = 0; i < cells; ++i)
        if (i == 0 || i == cells - 1 || route[i] - route[i - 1] != route[i + 1] - route[i])
            line.points.push_back(centre(route[i]));
    sketch.lines.push_back(std::move(line));
    for (int i = 0; i < std::min(waypoints, most_marks); ++i)
        sketch.marks.push_back({centre(district.plan.waypoints[i]), Sketch::Shape::Waypoint});
}

void sketch_option_counts(const Editor& editor, const DistrictEntry& entry, const District& district, Sketch& sketch) {
    constexpr double least_cell_pixels = 20;
    constexpr int reach = 36;
    const Camera& camera = editor.camera;
    const double tile_size = district.grid.tile_size;
    const Cell middle = cell_containing(entry.placement.to_local(camera.target), tile_size);
    CellBox{middle, {middle.x + 1, middle.y + 1, 1}}.grown(reach).clipped(district.grid.box).for_each([&](Cell cell) {
        const int count = district.grid.contains(cell) ? editor.timeline.playback()->option_count(cell) : 1;
        if (count == 1) return;
        const glm::dvec3 centre = in_world(entry, centre_of(cell, tile_size));
        if (tile_size >= least_cell_pixels * camera.metres_per_pixel(centre))
            sketch.marks.push_back({centre, Sketch::Shape::Number, false, std::to_string(count)});
    });
}

void sketch_run(const Editor& editor, const DistrictEntry& entry, Sketch& sketch) {
    const Timeline& timeline = editor.timeline;
    const District& district = *timeline.details()->district;
    const double tile_size = district.grid.tile_size;
    if (timeline.phase() != Phase::Collapse) {
        const auto taken = [&](Phase phase) {
            return static_cast<int>(std::clamp(timeline.position(), timeline.begin_of(phase), timeline.end_of(phase)) -
                                    timeline.begin_of(phase));
        };
        sketch_route(entry, district, taken(Phase::Waypoints), taken(Phase::Route), sketch);
        return;
    }
    const wfc::Playback& playback = *timeline.playback();
    sketch_option_counts(editor, entry, district, sketch);
    for (const Cell cell : std::span(playback.queue()).first(std::min(count_of(playback.queue()), 4 * most_marks)))
        sketch.outline_cell(entry, tile_size, cell, ink::queue, 1, 0.12);
    const wfc::Event step = *playback.last_step();
    if (step.kind == wfc::EventKind::Load) return;
    const Rgba colour = step.kind == wfc::EventKind::Contradiction ? ink::fault : ink::at_work;
    sketch.outline_cell(entry, tile_size, step.cell, colour, 3.5F);
    if (const std::optional<Cell> visited = playback.visited()) {
        const Point from = centre_of(*visited, tile_size);
        sketch.lines.push_back(
            {{in_world(entry, from), in_world(entry, (from + centre_of(step.cell, tile_size)) / 2.0)}, colour, 3.5F});
    }
}

void sketch_selected(const Editor& editor, const DistrictEntry& entry, const std::optional<Error>& error,
                     Sketch& sketch) {
    const double tile_size = editor.tile_size_of(entry);
    if (editor.timeline.engaged())
        sketch_run(editor, entry, sketch);
    else if (const District* district = editor.shown(entry))
        sketch_route(entry, *district, editor.overlay == Overlay::Roles ? count_of(district->plan.waypoints) : 0,
                     count_of(district->plan.route), sketch);
    for (const Pin& pin : std::span(entry.settings.pins).first(std::min(count_of(entry.settings.pins), most_marks)))
        sketch.marks.push_back({in_world(entry, centre_of(pin.cell, tile_size)), Sketch::Shape::Pin});
    if (error && error->cell) sketch.outline_cell(entry, tile_size, *error->cell, ink::fault, 3);
    if (editor.selection.cell) sketch.outline_cell(entry, tile_size, *editor.selection.cell, ink::selected, 2.5F);
}

} // namespace

glm::dvec3 in_world(const DistrictEntry& district, Point point) {
    return {district.placement.to_world(point), district.placement.elevation};
}

void Sketch::outline_ring(const DistrictEntry& district, const Ring& ring, Rgba colour, float width) {
    Line line{{}, colour, width, true};
    for (const Point corner : ring) line.points.push_back(in_world(district, corner));
    lines.push_back(std::move(line));
}

void Sketch::outline_cell(const DistrictEntry& district, double tile_size, Cell cell, Rgba colour, float width,
                          double inset) {
    const Point low = (Point{cell.x, cell.y} + inset) * tile_size;
    const Point high = (Point{cell.x, cell.y} + 1.0 - inset) * tile_size;
    outline_ring(district, {low, {high.x, low.y}, high, {low.x, high.y}}, colour, width);
}

void sketch_city(const Editor& editor, Sketch& sketch) {
    for (const DistrictEntry& entry : editor.document().project.districts) {
        if (entry.hidden) continue;
        const bool is_selected = entry.id == editor.selection.district;
        const DistrictResult* result = editor.result_of(entry);
        const std::optional<Error> error = result ? result->outcome.error : std::nullopt;
        const Rgba colour = error ? ink::fault : is_selected ? ink::outline : ink::faint;
        sketch.outline_ring(entry, entry.settings.traced(entry.settings.outline), colour, is_selected ? 2.0F : 1.0F);
        for (const Ring& hole : entry.settings.holes)
            sketch.outline_ring(entry, entry.settings.traced(hole), colour, is_selected ? 2.0F : 1.0F);
        if (is_selected) sketch_selected(editor, entry, error, sketch);
    }
}

} // namespace cityloom::editor
