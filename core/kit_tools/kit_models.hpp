#pragma once

#include "core/kit/variant_table.hpp"
#include "core/kit_tools/block_tiles.hpp"
#include "core/scene/obj_reader.hpp"
#include "core/scene/scene.hpp"

namespace cityloom {

/// The side of a prefab's far view, in pixels.
inline constexpr int far_view_pixels = 4;

struct PrefabModel {
    ModelPtr model{};
    std::shared_ptr<const Image> from_above{};
};

/// What a kit looks like, with its scale and pivot applied.
struct KitModels {
    std::vector<std::vector<PrefabModel>> prototypes{}; ///< One for each prefab, or the one drawn from the sockets.
    std::vector<PrefabModel> borders{};
    std::vector<Error> errors{}; ///< Prefabs that could not be read. Each is drawn from its sockets instead.
    std::vector<Error> warnings{};
};

/// Loads prefabs, each once.
class ModelLibrary {
public:
    std::shared_ptr<const KitModels> models_for(const VariantTable& table);

    /// Every file that has been looked for, to watch for changes.
    std::vector<Path> sources() const;
    /// Makes the next call read the files again.
    void forget() { *this = {}; }

private:
    struct Prefab {
        Result<ObjFile> file;
        std::array<double, 5> fitting{}; ///< The scale, pivot and tile size that `fitted` was made for.
        PrefabModel fitted{};
    };

    PrefabModel load(const Kit& kit, const std::string& written, const SideLooks& looks, KitModels& models);
    PrefabModel drawn_from(const SideLooks& looks, double tile_size);

    TextureCache textures_;
    std::map<std::pair<Path, std::string>, Prefab> prefabs_; ///< By the kit's folder and the path as written.
    std::map<std::pair<SideLooks, double>, PrefabModel> drawn_;
};

} // namespace cityloom
