#include "core/kit/kit_file.hpp"

#include "core/base/json_writer.hpp"

namespace cityloom {
namespace {

constexpr int kit_version = 1;

Socket read_socket(const JsonNode& node) {
    Socket socket;
    node.read(settings_of(socket), {"connects", "mirror"});
    socket.connects = node.required("connects").texts();
    socket.mirror = node.optional("mirror").text();
    return socket;
}

Prototype read_prototype(const JsonNode& node) {
    Prototype prototype;
    node.read(settings_of(prototype), {"sockets", "rotations", "prefabs"});
    const JsonNode sockets = node.required("sockets");
    sockets.read({}, {"east", "north", "west", "south", "up", "down"});
    for (const Side side : all_sides)
        prototype.sockets[number_of(side)] =
            (side < Side::Up ? sockets.required(name_of(side)) : sockets.optional(name_of(side))).text();
    if (const JsonNode rotations = node.optional("rotations")) {
        prototype.rotations.clear();
        for (const JsonNode& rotation : rotations.items()) prototype.rotations.push_back(rotation.integer());
    }
    prototype.prefabs = node.optional("prefabs").texts();
    return prototype;
}

JsonValue to_json(Socket& socket) {
    JsonValue json = JsonValue::object().set(settings_of(socket)).set("connects", JsonValue::list(socket.connects));
    if (!socket.mirror.empty()) json.set("mirror", socket.mirror);
    return json;
}

JsonValue to_json(Prototype& prototype) {
    JsonValue sockets = JsonValue::object();
    for (const Side side : all_sides)
        if (const std::string& name = prototype.sockets[number_of(side)]; !name.empty())
            sockets.set(name_of(side), name);
    return JsonValue::object()
        .set(settings_of(prototype))
        .set("sockets", sockets)
        .set("rotations", JsonValue::list(prototype.rotations))
        .set("prefabs", JsonValue::list(prototype.prefabs));
}

} // namespace

Result<Kit> read_kit(JsonReader& reader) {
    RETURN_IF_FAILED(reader.expect_format(kit_format, kit_version));
    Kit kit{.file = reader.file()};
    const JsonNode root = reader.root();
    root.read(settings_of(kit), {"format", "version", "sockets", "prototypes", "border_prefabs"});
    for (const JsonNode& node : root.required("sockets").items()) kit.sockets.push_back(read_socket(node));
    for (const JsonNode& node : root.required("prototypes").items()) kit.prototypes.push_back(read_prototype(node));
    kit.border_prefabs = root.optional("border_prefabs").texts();
    RETURN_IF_FAILED(reader.finish());
    RETURN_IF_FAILED(validate(kit));
    return kit;
}

Result<Kit> load_kit(const Path& file) {
    Result<JsonReader> reader = JsonReader::open(file);
    RETURN_IF_FAILED(reader);
    return read_kit(*reader);
}

std::string kit_text(Kit kit) {
    JsonValue sockets = JsonValue::list();
    for (Socket& socket : kit.sockets) sockets.push(to_json(socket));
    JsonValue prototypes = JsonValue::list();
    for (Prototype& prototype : kit.prototypes) prototypes.push(to_json(prototype));
    return JsonValue::object()
        .set("format", std::string(kit_format))
        .set("version", kit_version)
        .set(settings_of(kit))
        .set("sockets", sockets)
        .set("prototypes", prototypes)
        .set("border_prefabs", JsonValue::list(kit.border_prefabs))
        .file_text();
}

} // namespace cityloom
