#include "core/kit/kit.hpp"

#include "core/base/maths.hpp"
#include "core/base/text.hpp"
#include "core/wfc/variant_set.hpp"

#include <fmt/core.h>

#include <set>

namespace cityloom {
namespace {

constexpr int max_sockets = 4096;
/// The solver's tables, and each propagation, grow with this product.
constexpr std::int64_t max_variants_times_sockets = 8'000'000;

using Names = std::set<std::string_view>;

template <class Item>
int index_by_name(const std::vector<Item>& items, std::string_view name) {
    const auto found = std::ranges::find(items, name, &Item::name);
    return found == items.end() ? -1 : static_cast<int>(found - items.begin());
}

template <class Item>
std::vector<std::string> names_of(const std::vector<Item>& items) {
    std::vector<std::string> names(items.size());
    std::ranges::transform(items, names.begin(), &Item::name);
    return names;
}

template <class Item>
Result<Names> distinct_names(const std::vector<Item>& items, const std::string& noun) {
    if (items.empty()) return bad_input(fmt::format("the kit has no {}s", noun), "Add one").at(noun + "s");
    Names names;
    for (int i = 0; i < count_of(items); ++i) {
        const std::string& name = items[i].name;
        if (!name.empty() && names.insert(name).second) continue;
        return bad_input(name.empty() ? "the name is empty" : fmt::format("two {}s are called \"{}\"", noun, name),
                         fmt::format("Give each {} a name of its own", noun))
            .at(fmt::format("{}s.{}.name", noun, i));
    }
    return names;
}

Error unknown_socket(const Kit& kit, const std::string& name, std::string place) {
    return bad_input(fmt::format("unknown socket \"{}\"", name), suggest(name, kit.socket_names()))
        .at(std::move(place));
}

Result<> validate(const Prototype& prototype, const Kit& kit, const Names& sockets) {
    RETURN_IF_FAILED(check_ranges_of(prototype));
    for (const Side side : all_sides) {
        const std::string& socket = prototype.sockets[number_of(side)];
        if (!sockets.contains(socket) && (!socket.empty() || side < Side::Up))
            return unknown_socket(kit, socket, fmt::format("sockets.{}", name_of(side)));
    }
    if (prototype.rotations.empty())
        return bad_input("no rotation is allowed", "List at least one, or leave the key out for all four")
            .at("rotations");
    for (const int rotation : prototype.rotations) {
        if (Result<> allowed = check_rotation(rotation); !allowed) return std::move(allowed).error().at("rotations");
        if (std::ranges::count(prototype.rotations, rotation) > 1)
            return bad_input(fmt::format("{} is listed twice", rotation), "Keep one").at("rotations");
    }
    return {};
}

Result<> validate_contents(const Kit& kit) {
    RETURN_IF_FAILED(check_ranges_of(kit));
    if (count_of(kit.sockets) > max_sockets)
        return bad_input("the kit is past the limit of " + counted(max_sockets, "socket"), "Split it").at("sockets");
    const Result<Names> sockets = distinct_names(kit.sockets, "socket");
    RETURN_IF_FAILED(sockets);
    RETURN_IF_FAILED(distinct_names(kit.prototypes, "prototype"));

    for (int i = 0; i < count_of(kit.sockets); ++i) {
        const Socket& socket = kit.sockets[i];
        for (const std::string& other : socket.connects)
            if (!sockets->contains(other)) return unknown_socket(kit, other, fmt::format("sockets.{}.connects", i));
        if (!socket.mirror.empty() && !sockets->contains(socket.mirror))
            return unknown_socket(kit, socket.mirror, fmt::format("sockets.{}.mirror", i));
    }
    int variants = 0;
    for (int i = 0; i < count_of(kit.prototypes); ++i) {
        const Prototype& prototype = kit.prototypes[i];
        if (Result<> valid = validate(prototype, kit, *sockets); !valid)
            return std::move(valid).error().under(fmt::format("prototypes.{}", i));
        variants += count_of(prototype.rotations) * (prototype.mirror ? 2 : 1);
    }
    if (variants > wfc::max_variants)
        return bad_input(fmt::format("the kit has {}, past the limit of {}", counted(variants, "variant"),
                                     readable(wfc::max_variants)),
                         "Allow fewer rotations, or split it")
            .at("prototypes");
    if (std::int64_t{variants} * count_of(kit.sockets) > max_variants_times_sockets)
        return bad_input(fmt::format("the kit's {} times its {} is past the limit of {}", counted(variants, "variant"),
                                     counted(count_of(kit.sockets), "socket"), readable(max_variants_times_sockets)),
                         "Merge sockets, or split it")
            .at("sockets");
    return {};
}

} // namespace

int Kit::find_socket(std::string_view name) const {
    return index_by_name(sockets, name);
}

int Kit::find_prototype(std::string_view name) const {
    return index_by_name(prototypes, name);
}

std::vector<std::string> Kit::socket_names() const {
    return names_of(sockets);
}

std::vector<std::string> Kit::prototype_names() const {
    return names_of(prototypes);
}

std::vector<std::string> Kit::prefabs() const {
    std::vector<std::string> paths;
    Names seen;
    const auto add = [&](const std::vector<std::string>& list) {
        std::ranges::copy_if(list, std::back_inserter(paths),
                             [&](const auto& path) { return seen.insert(path).second; });
    };
    for (const Prototype& prototype : prototypes) add(prototype.prefabs);
    add(border_prefabs);
    return paths;
}

Settings settings_of(Kit& kit) {
    return {
        {.key = "tile_size",
         .label = "Tile size",
         .field = &kit.tile_size,
         .help = "The side of a cell.",
         .unit = "m",
         .min = 0.001,
         .max = 100'000,
         .required = true},
        {.key = "level_height",
         .label = "Level height",
         .field = &kit.level_height,
         .help = "From one level's floor to the next; the tile size if not given.",
         .unit = "m",
         .min = 0.001,
         .max = 100'000},
        {.key = "mesh_scale",
         .label = "Mesh scale",
         .field = &kit.mesh_scale,
         .help = "Metres for each unit of the mesh files.",
         .min = 0.0001,
         .max = 100'000},
        {.key = "mesh_pivot",
         .label = "Mesh pivot",
         .field = &kit.mesh_pivot,
         .help = "The point of a mesh file, in its own units and axes, that goes at the centre of the cell's floor.",
         .min = -max_coordinate,
         .max = max_coordinate},
    };
}

Settings settings_of(Socket& socket) {
    return {
        {.key = "name",
         .label = "Name",
         .field = &socket.name,
         .help = "How prototypes refer to it.",
         .required = true},
        {.key = "blocks",
         .label = "Blocks the way",
         .field = &socket.blocks,
         .help = "The way between two cells is open only when neither socket blocks.",
         .required = true},
    };
}

Settings settings_of(Prototype& prototype) {
    return {
        {.key = "name",
         .label = "Name",
         .field = &prototype.name,
         .help = "How pins and layouts refer to it.",
         .required = true},
        {.key = "weight",
         .label = "Weight",
         .field = &prototype.weight,
         .help = "How likely it is among the tiles that fit, shared by its variants. At 0 only a pin places it.",
         .max = max_weight,
         .usual_max = 20},
        {.key = "mirror",
         .label = "Mirror",
         .field = &prototype.mirror,
         .help = "Also allow it with east and west swapped."},
    };
}

Result<> check_rotation(int degrees) {
    if (degrees >= 0 && degrees < 360 && degrees % 90 == 0) return {};
    return bad_input(fmt::format("{} is not a tile's rotation", degrees), "Use 0, 90, 180 or 270");
}

Result<> validate(const Kit& kit) {
    if (Result<> valid = validate_contents(kit); !valid) return std::move(valid).error().in(kit.file);
    return {};
}

} // namespace cityloom
