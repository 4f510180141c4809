#pragma once

#include "core/scene/mesh.hpp"

#include <map>

namespace cityloom {

/// Textures by file, so that the meshes of a kit share them.
using TextureCache = std::map<Path, Result<std::shared_ptr<const Image>>>;

struct ObjFile {
    Mesh mesh{};
    std::vector<Error> warnings{}; ///< For each missing material or texture, which shows as magenta.
    std::vector<Path> sources{};   ///< Every file that was looked for.
};

/// Reads an OBJ with its MTL colours and textures, in the file's own units.
Result<ObjFile> read_obj(const Path& file, TextureCache& textures);

} // namespace cityloom
