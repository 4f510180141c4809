#pragma once

#include "core/district/street_plan.hpp"

namespace cityloom {

/// The plan of a connected district: a spanning tree of open edges. The other edges are free, so the weights decide
/// where streets close loops.
Result<StreetPlan> plan_network(const PlanRequest& request);

Error too_many_unreachable(int asked, int that_fit);
Error no_place_for_gate();

} // namespace cityloom
