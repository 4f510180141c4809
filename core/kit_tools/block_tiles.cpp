#include "core/kit_tools/block_tiles.hpp"

#include "core/base/maths.hpp"

namespace cityloom {
namespace {

// Lengths are fractions of the tile.
constexpr float half_street = 0.16F;
constexpr float pavement_width = 0.04F;
constexpr float paint_height = 0.003F;

enum class Paint : std::uint8_t {
    Asphalt,
    Lane,
    Pavement,
    Barrier,
    Stripe,
    Wall,
    WallWarm,
    WallCool,
    Roof,
    RoofSand,
    RoofClay,
    Block,
    BlockRoof,
    Garden,
    Rampart,
    RampartTop,
};

Material material(Paint paint) {
    constexpr std::array<std::pair<const char*, std::uint32_t>, 16> paints{{
        {"asphalt", 0x30343c},
        {"lane", 0xf4d35e},
        {"pavement", 0x8f949c},
        {"barrier", 0xe2412f},
        {"stripe", 0xffffff},
        {"wall", 0xf1ece2},
        {"wall_warm", 0xe9d6b8},
        {"wall_cool", 0xd5dde3},
        {"roof", 0xf6f2e9},
        {"roof_sand", 0xe6cfa4},
        {"roof_clay", 0xdb9c72},
        {"block", 0xa9bccb},
        {"block_roof", 0x7f9bb3},
        {"garden", 0x79a865},
        {"rampart", 0x8a8375},
        {"rampart_top", 0xa8a08e},
    }};
    const auto [name, hex] = paints[static_cast<int>(paint)];
    return {name, colour_of(rgb(hex))};
}

float between(Random& random, double least, double most) {
    return static_cast<float>(random.uniform(least, most));
}

Mesh scaled(Mesh mesh, double tile_size) {
    for (Vertex& vertex : mesh.vertices) vertex.position *= static_cast<float>(tile_size);
    return mesh;
}

/// A rectangle given for the east side, turned to face `side`.
std::pair<glm::vec2, glm::vec2> facing(Side side, glm::vec2 a, glm::vec2 b) {
    const glm::vec2 direction = direction_of(90 * number_of(side));
    a = rotated(a, direction);
    b = rotated(b, direction);
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
}

void add_house(Mesh& mesh, std::pair<glm::vec2, glm::vec2> plot, Random& random) {
    const auto [min, max] = plot;
    const float height = between(random, 0.12, 0.27);
    const Material wall = material(random.pick(std::array{Paint::Wall, Paint::Wall, Paint::WallWarm, Paint::WallCool}));
    const Material roof = material(random.pick(std::array{Paint::Roof, Paint::Roof, Paint::RoofSand, Paint::RoofClay}));
    mesh.add_box({min, 0}, {max, height}, wall, roof);
}

void add_arm(Mesh& mesh, Side side, SideLook look) {
    const auto floor = [&](glm::vec2 a, glm::vec2 b, float height, Paint paint) {
        const auto [min, max] = facing(side, a, b);
        mesh.add_floor(min, max, height, material(paint));
    };
    floor({half_street, -half_street}, {0.5F, half_street}, 0, Paint::Asphalt);
    floor({0.125F, -0.008F}, {0.25F, 0.008F}, paint_height, Paint::Lane);
    if (look == SideLook::Street) {
        floor({0.375F, -0.008F}, {0.5F - 0.0625F, 0.008F}, paint_height, Paint::Lane);
        return;
    }
    constexpr float stripe = 2 * (half_street + pavement_width) / 5;
    for (int i = 0; i < 5; ++i) {
        const float from = static_cast<float>(i) * stripe - half_street - pavement_width;
        const auto [min, max] = facing(side, {0.39F, from}, {0.48F, from + stripe});
        const Material paint = material(i % 2 == 0 ? Paint::Barrier : Paint::Stripe);
        mesh.add_box({min, 0}, {max, 0.09F}, paint, paint);
    }
}

Mesh solid_block(Random& random) {
    Mesh mesh;
    const float podium = between(random, 0.2, 0.26);
    mesh.add_box({-0.5F, -0.5F, 0}, {0.5F, 0.5F, podium}, material(Paint::Block), material(Paint::BlockRoof));
    for (const Side side : compass) {
        const auto [min, max] = facing(side, {0.06F, 0.06F}, {0.42F, 0.42F});
        if (random.chance(0.45))
            mesh.add_box({min, podium}, {max, between(random, 0.34, 0.62)}, material(Paint::WallCool),
                         material(Paint::Block));
        else if (random.chance(0.5))
            mesh.add_box({min, podium}, {max, podium + 0.015F}, material(Paint::Block), material(Paint::Garden));
    }
    return mesh;
}

} // namespace

Mesh block_tile(const SideLooks& sides, double tile_size, Seed style) {
    Random random(mix(style, Stage::Shapes));
    const auto is_built = [&](Side side) { return sides[number_of(side)] == SideLook::Buildings; };
    if (std::ranges::all_of(compass, is_built)) return scaled(solid_block(random), tile_size);

    constexpr float front = half_street + pavement_width;
    Mesh mesh;
    mesh.add_floor(glm::vec2(-half_street), glm::vec2(half_street), 0, material(Paint::Asphalt));
    for (const Side side : compass) {
        const float pavement_from = is_built(side) ? -half_street : half_street;
        const auto [min, max] = facing(side, {half_street, pavement_from}, {0.5F, 0.5F});
        mesh.add_floor(min, max, 0, material(Paint::Pavement));
        add_house(mesh, facing(side, {front, front}, {0.5F, 0.5F}), random);
        if (is_built(side))
            add_house(mesh, facing(side, {front, -front}, {0.5F, front}), random);
        else
            add_arm(mesh, side, sides[number_of(side)]);
    }
    return scaled(mesh, tile_size);
}

Mesh block_wall(double tile_size, bool with_tower) {
    Mesh mesh;
    constexpr float height = 0.3F;
    mesh.add_box({-0.5F, -0.5F, 0}, {0.5F, 0.5F, height}, material(Paint::Rampart), material(Paint::RampartTop));
    if (with_tower)
        mesh.add_box({-0.22F, -0.22F, height}, {0.22F, 0.22F, 0.55F}, material(Paint::Rampart),
                     material(Paint::RampartTop));
    return scaled(mesh, tile_size);
}

std::vector<Material> block_materials() {
    std::vector<Material> materials;
    for (int paint = 0; paint <= static_cast<int>(Paint::RampartTop); ++paint)
        materials.push_back(material(static_cast<Paint>(paint)));
    return materials;
}

} // namespace cityloom
