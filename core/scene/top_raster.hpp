#pragma once

#include "core/scene/mesh.hpp"

namespace cityloom {

/// The unlit colours of a mesh seen from above, north up, over a square of side `extent` centred on its origin.
/// Pixels where there is no mesh are transparent.
Image draw_from_above(const Mesh& mesh, double extent, int pixels);

/// Averages each square of `factor` pixels.
Image shrunk(const Image& image, int factor);

} // namespace cityloom
