#pragma once

#include "core/district/district.hpp"

namespace cityloom {

/// Finds street plans that the pins agree with. The number of plans tried is bounded.
class PlanSearch {
public:
    /// Needs the district's table, seed, grid and pins.
    PlanSearch(const DistrictSettings& settings, const District& district, std::stop_token stop);

    /// Takes the pins in order, and plans again only for one that does not fit the plan that stands. So a pin that
    /// suits the streets never moves them.
    Result<StreetPlan> first();

    /// A different plan, for when the tiles could not be fitted to the last; none when the attempts are used up.
    std::optional<StreetPlan> another();

private:
    Result<StreetPlan> make(int pin_count, int attempt) const;
    /// The first plan made for the first `pin_count` pins that admits them, from the attempt given on.
    Result<StreetPlan> find(int pin_count, int first_attempt);
    std::span<const PinnedCell> first_pins(int count) const { return std::span(district_.pins).first(count); }

    const DistrictSettings& settings_;
    const District& district_;
    std::stop_token stop_;
    int attempts_;
    int attempt_ = 0;
    bool prefers_visits_ = true;
};

} // namespace cityloom
