#pragma once

#include "core/district/maze/maze_board.hpp"

namespace cityloom {

/// Fills every free cell with shallow trees of streets. A tree that touches the outline has exactly one gate.
void add_secondary_mazes(MazeBoard& board);

} // namespace cityloom
