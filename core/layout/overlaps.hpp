#pragma once

#include "core/layout/layout.hpp"

namespace cityloom {

struct Overlap {
    int district = 0; ///< The later of the two.
    Error warning{};
};

/// One for each pair of districts whose cells share ground. Districts that only touch do not count, and
/// those without cells are skipped.
std::vector<Overlap> find_overlaps(std::span<const PlacedDistrict> districts);

} // namespace cityloom
