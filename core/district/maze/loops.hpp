#pragma once

#include "core/district/maze/maze_board.hpp"

namespace cityloom {

/// Opens exactly `loops` more ways in the main maze, none of which gives a second way as short as the route.
/// `sprouts` are the route and branch cells; more branches grow from them where the loops need room.
Result<> add_loops(MazeBoard& board, std::span<const Sprout> sprouts);

} // namespace cityloom
