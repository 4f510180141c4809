#include "core/project/edits.hpp"

#include "core/base/maths.hpp"
#include "core/base/text.hpp"
#include "core/district/cell_grid.hpp"

#include <utility>

namespace cityloom {
namespace {

/// The cells that can be reached from `first`, nearest first, with the steps to each.
std::vector<std::pair<int, int>> flood(const CellGrid& grid, int first) {
    std::vector<std::pair<int, int>> reached{{first, 0}};
    std::vector<bool> seen(grid.size());
    seen[first] = true;
    for (std::size_t head = 0; head < reached.size(); ++head) {
        for (const Side side : compass) {
            const int next = grid.next(reached[head].first, side);
            if (!grid.inside(next) || seen[next]) continue;
            seen[next] = true;
            reached.emplace_back(next, reached[head].second + 1);
        }
    }
    return reached;
}

int append(Document& document, DistrictEntry entry) {
    std::vector<std::string> names;
    entry.id = 0;
    for (const DistrictEntry& other : document.project.districts) {
        names.push_back(other.name);
        entry.id = std::max(entry.id, other.id + 1);
    }
    entry.name = unused_name(entry.name, names);
    document.project.districts.push_back(std::move(entry));
    document.load_kits();
    return document.project.districts.back().id;
}

/// Calls `change` on the settings of each district that uses a kit.
template <class Change>
void for_each_user(Document& document, const Path& kit, Change change) {
    for (DistrictEntry& district : document.project.districts)
        if (district.kit == kit) change(district.settings);
}

} // namespace

MazeSettings suggest_maze(const DistrictSettings& settings, double tile_size) {
    MazeSettings maze;
    if (settings.outline.size() < 3) return maze;
    maze.start.point = settings.outline.front();
    maze.finish.point = settings.outline[settings.outline.size() / 2];
    const Result<CellGrid> grid = find_cells(settings, tile_size);
    if (!grid) return maze;

    // The cell halfway through the list is seldom on a sliver that is cut off from the rest.
    int middle = 0;
    for (int left = grid->cell_count / grid->box.levels() / 2; !grid->inside(middle) || left-- > 0;) ++middle;
    const auto from_start = flood(*grid, flood(*grid, middle).back().first);
    const auto [finish, shortest] = from_start.back();
    maze.start.point = centre_of(grid->box.cell_at(from_start.front().first), tile_size);
    maze.finish.point = centre_of(grid->box.cell_at(finish), tile_size);
    if (const int steps = count_of(from_start) / 3; steps > shortest) maze.solution_length = steps * tile_size;
    return maze;
}

void set_mode(DistrictSettings& settings, Mode mode, double tile_size) {
    settings.mode = mode;
    if (mode != Mode::Mockup) settings.levels = 1;
    if (mode == Mode::Maze && !settings.maze) settings.maze = suggest_maze(settings, tile_size);
}

int add_district(Document& document, Ring outline, const Path& kit) {
    const int id = append(document, {.name = "District", .kit = kit, .settings = {.outline = std::move(outline)}});
    DistrictEntry& added = *document.find_district(id);
    const LoadedKit& loaded = document.kit_of(added);
    added.settings.seed_offset = id;
    set_mode(added.settings, Mode::Maze, loaded ? (*loaded)->tile_size : Kit{}.tile_size);
    return id;
}

int duplicate_district(Document& document, int id) {
    DistrictEntry copy = *document.find_district(id);
    const LoadedKit& kit = document.kit_of(copy);
    const double gap = 4 * (kit ? (*kit)->tile_size : 0);
    if (!copy.settings.outline.empty())
        copy.placement.origin = copy.placement.to_world({bounds_of(copy.settings.outline).size().x + gap, 0});
    return append(document, std::move(copy));
}

void remove_district(Document& document, int id) {
    std::erase_if(document.project.districts, [id](const DistrictEntry& district) { return district.id == id; });
    document.load_kits();
}

void turn_about(Placement& placement, Point pivot, double rotation) {
    const Point fixed = placement.to_world(pivot);
    placement.rotation = rotation;
    placement.origin += fixed - placement.to_world(pivot);
}

void set_pin(DistrictSettings& settings, Pin pin) {
    remove_pin(settings, pin.cell);
    settings.pins.push_back(std::move(pin));
}

void remove_pin(DistrictSettings& settings, Cell cell) {
    std::erase_if(settings.pins, [cell](const Pin& pin) { return pin.cell == cell; });
}

const Pin* find_pin(const DistrictSettings& settings, Cell cell) {
    const auto found = std::ranges::find(settings.pins, cell, &Pin::cell);
    return found == settings.pins.end() ? nullptr : &*found;
}

Pin pin_for(Cell cell, const VariantTable& table, int variant) {
    const Prototype& prototype = table.prototype_of(variant);
    const Variant& pose = table.variants()[variant];
    return {cell, prototype.name, pose.rotation, prototype.mirror ? std::optional(pose.mirrored) : std::nullopt};
}

Result<> edit_kit(Document& document, const Path& kit, const std::function<Result<>(Kit&)>& change) {
    LoadedKit& loaded = document.kits.at(kit);
    RETURN_IF_FAILED(loaded);
    Kit edited = **loaded;
    RETURN_IF_FAILED(change(edited));
    RETURN_IF_FAILED(validate(edited));
    loaded = std::make_shared<const Kit>(std::move(edited));
    return {};
}

Result<> rename_prototype(Document& document, const Path& kit, int prototype, const std::string& name) {
    std::string old;
    RETURN_IF_FAILED(edit_kit(document, kit, [&](Kit& edited) -> Result<> {
        old = std::exchange(edited.prototypes[prototype].name, name);
        return {};
    }));
    for_each_user(document, kit, [&](DistrictSettings& settings) {
        for (Pin& pin : settings.pins)
            if (pin.prototype == old) pin.prototype = name;
        if (const auto weight = settings.weights.extract(old)) settings.weights[name] = weight.mapped();
    });
    return {};
}

Result<> remove_prototype(Document& document, const Path& kit, int prototype) {
    std::string name;
    RETURN_IF_FAILED(edit_kit(document, kit, [&](Kit& edited) -> Result<> {
        name = edited.prototypes[prototype].name;
        edited.prototypes.erase(edited.prototypes.begin() + prototype);
        return {};
    }));
    for_each_user(document, kit, [&](DistrictSettings& settings) {
        std::erase_if(settings.pins, [&](const Pin& pin) { return pin.prototype == name; });
        settings.weights.erase(name);
    });
    return {};
}

} // namespace cityloom
