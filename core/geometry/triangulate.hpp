#pragma once

#include "core/geometry/polygon.hpp"

#include <array>

namespace cityloom {

/// Cuts a ring, convex or not, into triangles of its own winding, by clipping ears. Returns indices into the ring.
/// Repeated corners are skipped, and a ring that crosses itself still ends, with triangles that may overlap.
std::vector<std::array<int, 3>> triangulate(std::span<const Point> ring);

} // namespace cityloom
