#pragma once

#include "core/district/maze/route_draft.hpp"

namespace cityloom {

/// Lengthens a route two steps at a time, to `steps` or as near as it gets, and returns its cells. The moves made do
/// not depend on `steps`, so every length of the right parity up to the longest reached can be had.
///
/// A detour moves up to `widest` steps of a straight aside by one cell. Wide ones leave room for branches; narrow
/// ones pack best.
CellPath lengthen(RouteDraft& draft, int steps, int widest, const CellGrid& grid, Random& random);

} // namespace cityloom
