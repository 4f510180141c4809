#include "core/kit_tools/blocks_kit.hpp"

#include "core/base/hasher.hpp"
#include "core/kit/kit_file.hpp"
#include "core/kit_tools/block_tiles.hpp"
#include "core/scene/obj_writer.hpp"

#include <fmt/core.h>

namespace cityloom {
namespace {

constexpr double tile_size = 30;
constexpr std::array socket_names{"buildings", "street", "barrier"};
constexpr std::string_view material_library = "blocks.mtl";

/// How many quarter turns look different, or 0 if another turn of these sides stands for them.
int distinct_turns(const SideLooks& sides) {
    const auto order = [](const SideLooks& looks) { // roads from the east on, and among them streets before barriers
        std::array<bool, 4> built{};
        std::ranges::transform(looks, built.begin(), [](SideLook look) { return look == SideLook::Buildings; });
        return std::pair{built, looks};
    };
    SideLooks turned_sides = sides;
    for (int turns = 1;; ++turns) {
        std::ranges::rotate(turned_sides, turned_sides.begin() + 1);
        if (turned_sides == sides) return turns;
        if (order(turned_sides) < order(sides)) return 0;
    }
}

/// The shape of its roads, then the initials of the sides with barriers.
Prototype prototype_for(const SideLooks& sides, int turns) {
    constexpr std::array shapes{"block", "dead_end", "corner", "tee", "cross"};
    constexpr std::array weights{1.0, 12.0, 8.0, 2.0, 0.25};
    const auto roads = 4 - std::ranges::count(sides, SideLook::Buildings);
    const bool is_straight = roads == 2 && sides[2] != SideLook::Buildings;

    Prototype prototype{.name = is_straight ? "straight" : shapes[roads], .weight = is_straight ? 6 : weights[roads]};
    std::string barriers;
    double rarity = 1;
    for (const Side side : compass) {
        const SideLook look = sides[number_of(side)];
        prototype.sockets[number_of(side)] = socket_names[static_cast<int>(look)];
        if (look != SideLook::Barrier) continue;
        barriers += name_of(side)[0];
        rarity *= 10;
    }
    if (!barriers.empty()) prototype.name += "_barrier_" + barriers;
    prototype.weight /= rarity;
    prototype.rotations.resize(turns);
    return prototype;
}

} // namespace

std::map<std::string, std::string> blocks_kit_files() {
    std::map<std::string, std::string> files;
    Kit kit{.tile_size = tile_size,
            .sockets = {{"buildings", true, {"buildings"}},
                        {"street", false, {"street", "barrier"}},
                        {"barrier", true, {"street"}}}};
    const auto add_mesh = [&files](std::vector<std::string>& prefabs, const std::string& name, const Mesh& mesh) {
        prefabs.push_back(fmt::format("{}_{}.obj", name, prefabs.size() + 1));
        files[prefabs.back()] = obj_text(mesh, material_library);
    };

    for (int code = 0; code < 81; ++code) {
        const SideLooks sides{static_cast<SideLook>(code % 3), static_cast<SideLook>(code / 3 % 3),
                              static_cast<SideLook>(code / 9 % 3), static_cast<SideLook>(code / 27)};
        const int turns = distinct_turns(sides);
        if (turns == 0) continue;
        Prototype prototype = prototype_for(sides, turns);
        const int styles = code == 0 ? 6 : std::ranges::count(sides, SideLook::Barrier) == 0 ? 3 : 1;
        for (int style = 0; style < styles; ++style)
            add_mesh(prototype.prefabs, prototype.name,
                     block_tile(sides, tile_size, Hasher().add(code).add(style).value()));
        kit.prototypes.push_back(std::move(prototype));
    }
    std::ranges::stable_sort(kit.prototypes, {}, [](const Prototype& prototype) {
        return std::ranges::count(prototype.sockets, "barrier");
    });
    for (const bool with_tower : {false, true}) add_mesh(kit.border_prefabs, "wall", block_wall(tile_size, with_tower));

    files[std::string(material_library)] = mtl_text(block_materials());
    files["kit.json"] = kit_text(kit);
    return files;
}

} // namespace cityloom
