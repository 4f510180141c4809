#pragma once

#include "core/district/district.hpp"

namespace cityloom {

/// The sides on which the tiles are open to the outside.
std::vector<Gate> find_gates(const District& district);

/// A piece on every place outside the outline that touches a cell, even at a corner. Holes are left empty.
std::vector<BorderPiece> ring_with_border(const District& district);

} // namespace cityloom
