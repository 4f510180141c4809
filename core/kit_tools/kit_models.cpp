#include "core/kit_tools/kit_models.hpp"

#include "core/base/hasher.hpp"
#include "core/base/maths.hpp"
#include "core/scene/top_raster.hpp"

namespace cityloom {
namespace {

PrefabModel finish(Mesh mesh, double tile_size) {
    constexpr int oversampling = 6;
    auto from_above = std::make_shared<const Image>(
        shrunk(draw_from_above(mesh, tile_size, far_view_pixels * oversampling), oversampling));
    return {std::make_shared<const Model>(std::move(mesh)), std::move(from_above)};
}

SideLooks looks_of(const Prototype& prototype, const VariantTable& table) {
    SideLooks looks{};
    for (int side = 0; side < count_of(looks); ++side) {
        const int socket = table.kit().find_socket(prototype.sockets[side]);
        looks[side] = table.is_barrier(socket) ? SideLook::Barrier
                      : table.blocks(socket)   ? SideLook::Buildings
                                               : SideLook::Street;
    }
    return looks;
}

void add_once(std::vector<Error>& errors, const Error& error) {
    const auto same = [&](const Error& other) { return other.file == error.file && other.cause == error.cause; };
    if (std::ranges::none_of(errors, same)) errors.push_back(error);
}

} // namespace

std::shared_ptr<const KitModels> ModelLibrary::models_for(const VariantTable& table) {
    const Kit& kit = table.kit();
    auto models = std::make_shared<KitModels>();
    for (const Prototype& prototype : kit.prototypes) {
        const SideLooks looks = looks_of(prototype, table);
        std::vector<PrefabModel>& prefabs = models->prototypes.emplace_back();
        for (const std::string& written : prototype.prefabs) prefabs.push_back(load(kit, written, looks, *models));
        if (prefabs.empty()) prefabs.push_back(drawn_from(looks, kit.tile_size));
    }
    for (const std::string& written : kit.border_prefabs) models->borders.push_back(load(kit, written, {}, *models));
    return models;
}

std::vector<Path> ModelLibrary::sources() const {
    std::vector<Path> files;
    for (const auto& [name, prefab] : prefabs_) {
        if (prefab.file)
            files.insert(files.end(), prefab.file->sources.begin(), prefab.file->sources.end());
        else
            files.push_back(prefab.file.error().file);
    }
    return files;
}

PrefabModel ModelLibrary::load(const Kit& kit, const std::string& written, const SideLooks& looks, KitModels& models) {
    const std::pair name{kit.file.parent_path(), written};
    if (!prefabs_.contains(name)) prefabs_.emplace(name, Prefab{read_obj(resolve_path(written, kit.file), textures_)});
    Prefab& prefab = prefabs_.at(name);
    if (!prefab.file) {
        add_once(models.errors, prefab.file.error());
        return drawn_from(looks, kit.tile_size);
    }
    for (const Error& warning : prefab.file->warnings) add_once(models.warnings, warning);

    const std::array fitting{kit.mesh_scale, kit.mesh_pivot.x, kit.mesh_pivot.y, kit.mesh_pivot.z, kit.tile_size};
    if (prefab.fitting != fitting) {
        Mesh mesh = prefab.file->mesh;
        const glm::vec3 pivot = from_file_axes(kit.mesh_pivot);
        for (Vertex& vertex : mesh.vertices)
            vertex.position = (vertex.position - pivot) * static_cast<float>(kit.mesh_scale);
        prefab.fitted = finish(std::move(mesh), kit.tile_size);
        prefab.fitting = fitting;
    }
    return prefab.fitted;
}

PrefabModel ModelLibrary::drawn_from(const SideLooks& looks, double tile_size) {
    PrefabModel& drawn = drawn_[{looks, tile_size}];
    if (!drawn.model) drawn = finish(block_tile(looks, tile_size, Hasher().add(looks).value()), tile_size);
    return drawn;
}

} // namespace cityloom
