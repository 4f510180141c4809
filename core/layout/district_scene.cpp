#include "core/layout/district_scene.hpp"

#include "core/base/hasher.hpp"
#include "core/base/maths.hpp"

namespace cityloom {
namespace {

constexpr int chunk_side = 32;

struct Placed {
    Cell cell;
    const PrefabModel* prefab;
    int quarters;
    bool mirrored;
};

/// What one chunk holds. It keeps alive all that its contents are made from.
struct ChunkSource {
    std::shared_ptr<const District> district;
    std::shared_ptr<const KitModels> models;
    std::shared_ptr<const wfc::Tiles> tiles;
    CellBox box;
    std::vector<BorderPiece> borders;

    template <class Visit>
    void for_each_placed(Visit visit) const {
        const std::vector<Variant>& variants = district->table->variants();
        box.for_each([&](Cell cell) {
            const wfc::VariantId tile = (*tiles)[district->grid.box.index_of(cell)];
            if (tile == wfc::undecided) return;
            const Variant& variant = variants[tile];
            visit(Placed{cell, &models->prototypes[variant.prototype][district->prefab_index(cell, tile)],
                         variant.rotation / 90, variant.mirrored});
        });
        for (const BorderPiece& piece : borders)
            visit(Placed{piece.cell, &models->borders[piece.prefab], piece.rotation / 90, false});
    }

    /// Chunks are cut at fixed cells, and their origins are there too, so an edit elsewhere changes nothing in them.
    Point origin() const { return Point{box.min.x & -chunk_side, box.min.y & -chunk_side} * district->grid.tile_size; }

    std::vector<Batch> batches() const {
        constexpr std::array<glm::vec2, 4> directions{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
        const double level_height = district->table->kit().height_of_level();
        std::vector<Batch> found;
        std::map<const Model*, int> numbers;
        for_each_placed([&](const Placed& placed) {
            const auto [entry, is_new] = numbers.try_emplace(placed.prefab->model.get(), count_of(found));
            if (is_new) found.push_back({placed.prefab->model});
            const glm::dvec3 position{centre_of(placed.cell, district->grid.tile_size) - origin(),
                                      placed.cell.z * level_height};
            found[entry->second].instances.push_back(
                {position, directions[placed.quarters], placed.mirrored ? -1.0F : 1.0F});
        });
        return found;
    }

    Image far_view() const {
        constexpr int last = far_view_pixels - 1;
        Image image = Image::blank(box.width() * far_view_pixels, box.height() * far_view_pixels);
        for_each_placed([&](const Placed& placed) {
            const int left = (placed.cell.x - box.min.x) * far_view_pixels;
            const int top = (box.end.y - 1 - placed.cell.y) * far_view_pixels;
            for (int i = 0; i < far_view_pixels * far_view_pixels; ++i) {
                const Rgba pixel = placed.prefab->from_above->pixels[i];
                glm::ivec2 at{placed.mirrored ? last - i % far_view_pixels : i % far_view_pixels, i / far_view_pixels};
                for (int turn = 0; turn < placed.quarters; ++turn) at = {at.y, last - at.x};
                if (pixel.a > 0) image.at(left + at.x, top + at.y) = pixel;
            }
        });
        return image;
    }
};

/// A box around any prefab in any pose, from its cell's centre.
Box reach_of(const KitModels& models) {
    Box box;
    const auto include = [&box](const std::vector<PrefabModel>& prefabs) {
        for (const PrefabModel& prefab : prefabs) box.include(prefab.model->bounds);
    };
    std::ranges::for_each(models.prototypes, include);
    include(models.borders);
    const double radius = std::max({-box.min.x, -box.min.y, box.max.x, box.max.y});
    return {{-radius, -radius, box.min.z}, {radius, radius, box.max.z}};
}

std::optional<Chunk> describe(const std::shared_ptr<const ChunkSource>& source, const Box& reach) {
    const double tile_size = source->district->grid.tile_size;
    const double level_height = source->district->table->kit().height_of_level();
    const CellBox& box = source->box;
    Chunk chunk{.origin = source->origin(),
                .batches = [source] { return source->batches(); },
                .far_view = [source] { return source->far_view(); },
                .floor = {Point{box.min.x, box.min.y} * tile_size, Point{box.end.x, box.end.y} * tile_size},
                .detail_size = tile_size};
    Seed key = Hasher().add(box.min).add(box.end).add(tile_size).add(level_height).value();
    CellBox used{box.end, box.min};
    source->for_each_placed([&](const Placed& placed) {
        const Cell cell = placed.cell;
        key += mix(placed.prefab->model->key + placed.quarters + (placed.mirrored ? 4 : 0), cell);
        chunk.triangles += placed.prefab->model->triangles;
        used = {{std::min(used.min.x, cell.x), std::min(used.min.y, cell.y), std::min(used.min.z, cell.z)},
                {std::max(used.end.x, cell.x), std::max(used.end.y, cell.y), std::max(used.end.z, cell.z)}};
    });
    if (chunk.triangles == 0) return std::nullopt;
    chunk.key = key;
    chunk.bounds = {glm::dvec3{centre_of(used.min, tile_size), used.min.z * level_height} + reach.min,
                    glm::dvec3{centre_of(used.end, tile_size), used.end.z * level_height} + reach.max};
    return chunk;
}

} // namespace

glm::dmat4 frame_of(const Placement& placement) {
    return frame_at({placement.origin, placement.elevation}, placement.rotation);
}

std::vector<Chunk> chunks_of(const std::shared_ptr<const District>& district,
                             const std::shared_ptr<const KitModels>& models,
                             const std::shared_ptr<const wfc::Tiles>& shown) {
    const auto corner_of = [](Cell cell) { return Cell{cell.x & -chunk_side, cell.y & -chunk_side}; };
    std::map<Cell, std::vector<BorderPiece>> borders;
    if (!shown)
        for (const BorderPiece& piece : district->borders) borders[corner_of(piece.cell)].push_back(piece);
    const auto tiles = shown ? shown : std::shared_ptr<const wfc::Tiles>(district, &district->tiles);
    const Box reach = reach_of(*models);

    std::vector<Chunk> chunks;
    district->grid.box.for_each_block(chunk_side, [&](const CellBox& box) {
        const auto source = std::make_shared<const ChunkSource>(
            ChunkSource{district, models, tiles, box, std::move(borders[corner_of(box.min)])});
        if (std::optional<Chunk> chunk = describe(source, reach)) chunks.push_back(std::move(*chunk));
    });
    return chunks;
}

Result<Scene> scene_of(const Layout& layout, ModelLibrary& library, std::vector<Error>& warnings) {
    Scene scene;
    for (const PlacedDistrict& placed : layout.districts) {
        const std::shared_ptr<const KitModels> models = library.models_for(*placed.district->table);
        if (!models->errors.empty()) return std::unexpected(models->errors.front());
        warnings.insert(warnings.end(), models->warnings.begin(), models->warnings.end());
        scene.groups.push_back({frame_of(placed.placement), chunks_of(placed.district, models)});
    }
    return scene;
}

} // namespace cityloom
