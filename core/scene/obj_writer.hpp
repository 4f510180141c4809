#pragma once

#include "core/scene/mesh.hpp"

namespace cityloom {

/// A mesh of plain colours and flat faces as OBJ text, to the millimetre.
std::string obj_text(const Mesh& mesh, std::string_view material_library);
std::string mtl_text(std::span<const Material> materials);

} // namespace cityloom
