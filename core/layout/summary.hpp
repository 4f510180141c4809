#pragma once

#include "core/layout/layout.hpp"

namespace cityloom {

/// The length of a district's route, in metres; 0 if it has none.
double route_length(const District& district);

/// What `generate` prints: the seed, a few lines on each district, and the hash.
std::string summary_of(const Layout& layout);

} // namespace cityloom
