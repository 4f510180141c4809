#include "core/project/project_file.hpp"

#include "core/base/json_writer.hpp"
#include "core/base/maths.hpp"

namespace cityloom {
namespace {

constexpr int project_version = 1;

Settings joined(Settings first, const Settings& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Path read_path(const JsonNode& node, const Path& holder) {
    const std::string written = node.text();
    if (written.empty()) node.fail(bad_input("the path is empty", "Name a file, relative to this one"));
    return resolve_path(written, holder);
}

Ring read_ring(const JsonNode& node) {
    Ring ring;
    for (const JsonNode& corner : node.items()) ring.push_back(corner.point());
    return ring;
}

Pin read_pin(const JsonNode& node) {
    node.read({}, {"cell", "prototype", "rotation", "mirrored"});
    const auto cell = node.required("cell").tuple(2, 3, "[x, y, level]");
    Pin pin{{cell[0].integer(), cell[1].integer(), cell[2].integer()}, node.required("prototype").text()};
    if (const JsonNode rotation = node.optional("rotation")) pin.rotation = rotation.integer();
    if (const JsonNode mirrored = node.optional("mirrored")) pin.mirrored = mirrored.flag();
    return pin;
}

DistrictEntry read_district(const JsonNode& node, int index, const Path& file) {
    DistrictEntry district{.id = index};
    DistrictSettings& settings = district.settings;
    settings.seed_offset = index;
    node.read(joined(settings_of(district), settings_of(settings)),
              {"kit", "outline", "holes", "placement", "maze", "pins", "weights"});
    district.kit = read_path(node.required("kit"), file);
    settings.outline = read_ring(node.required("outline"));
    for (const JsonNode& hole : node.optional("holes").items()) settings.holes.push_back(read_ring(hole));
    node.optional("placement").read(settings_of(district.placement));
    if (const JsonNode maze = node.optional("maze")) maze.read(settings_of(settings.maze.emplace()));
    for (const JsonNode& pin : node.optional("pins").items()) settings.pins.push_back(read_pin(pin));
    for (const auto& [prototype, weight] : node.optional("weights").members())
        settings.weights[prototype] = weight.number();
    return district;
}

JsonValue to_json(const Pin& pin) {
    JsonValue json = JsonValue::object()
                         .set("cell", JsonValue::list(std::array{pin.cell.x, pin.cell.y, pin.cell.z}))
                         .set("prototype", pin.prototype);
    if (pin.rotation) json.set("rotation", *pin.rotation);
    if (pin.mirrored) json.set("mirrored", *pin.mirrored);
    return json;
}

JsonValue to_json(DistrictEntry& district, const Path& file) {
    DistrictSettings& settings = district.settings;
    JsonValue holes = JsonValue::list();
    for (const Ring& hole : settings.holes) holes.push(JsonValue::list(hole));
    JsonValue pins = JsonValue::list();
    for (const Pin& pin : settings.pins) pins.push(to_json(pin));
    JsonValue weights = JsonValue::object();
    for (const auto& [prototype, weight] : settings.weights) weights.set(prototype, weight);

    JsonValue json = JsonValue::object()
                         .set(settings_of(district))
                         .set("kit", relative_path(district.kit, file))
                         .set("outline", JsonValue::list(settings.outline));
    if (!settings.holes.empty()) json.set("holes", holes);
    if (district.placement != Placement{})
        json.set("placement", JsonValue::object().set(settings_of(district.placement)));
    json.set(settings_of(settings));
    if (settings.maze) json.set("maze", JsonValue::object().set(settings_of(*settings.maze)));
    if (!settings.pins.empty()) json.set("pins", pins);
    if (!settings.weights.empty()) json.set("weights", weights);
    return json;
}

} // namespace

Result<Project> read_project(JsonReader& reader) {
    RETURN_IF_FAILED(reader.expect_format(project_format, project_version));
    Project project;
    const JsonNode root = reader.root();
    root.read(settings_of(project), {"format", "version", "districts", "reference"});
    for (const JsonNode& node : root.optional("districts").items())
        project.districts.push_back(read_district(node, count_of(project.districts), reader.file()));
    if (const JsonNode node = root.optional("reference")) {
        node.read(settings_of(project.reference.emplace()), {"image"});
        project.reference->image = read_path(node.required("image"), reader.file());
    }
    RETURN_IF_FAILED(reader.finish());
    return project;
}

std::string project_text(Project project, const Path& file) {
    JsonValue districts = JsonValue::list();
    for (DistrictEntry& district : project.districts) districts.push(to_json(district, file));
    JsonValue json = JsonValue::object()
                         .set("format", std::string(project_format))
                         .set("version", project_version)
                         .set(settings_of(project))
                         .set("districts", districts);
    if (project.reference)
        json.set("reference", JsonValue::object()
                                  .set("image", relative_path(project.reference->image, file))
                                  .set(settings_of(*project.reference)));
    return json.file_text();
}

} // namespace cityloom
