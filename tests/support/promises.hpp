#pragma once

#include "core/district/district.hpp"

namespace cityloom::test {

/// Each promise of the manual that a district breaks, judged from its tiles' sockets and not from its plan.
std::vector<std::string> broken_promises(const DistrictSettings& settings, const District& district);

/// For each place in the grid, the sides through which one can walk.
std::vector<Sides> open_ways(const District& district);

} // namespace cityloom::test
