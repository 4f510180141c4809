#pragma once

#include "core/kit_tools/kit_models.hpp"
#include "core/layout/layout.hpp"

namespace cityloom {

glm::dmat4 frame_of(const Placement& placement);

/// A district's tiles and border, in its own frame. With `shown`, only the tiles decided in it, and no border.
std::vector<Chunk> chunks_of(const std::shared_ptr<const District>& district,
                             const std::shared_ptr<const KitModels>& models,
                             const std::shared_ptr<const wfc::Tiles>& shown = nullptr);

/// The scene of a whole layout, a group for each district. It fails if a prefab cannot be read.
Result<Scene> scene_of(const Layout& layout, ModelLibrary& library, std::vector<Error>& warnings);

} // namespace cityloom
