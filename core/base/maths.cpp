#include "core/base/maths.hpp"

#include <cmath>
#include <numbers>

namespace cityloom {

glm::dvec2 direction_of(double degrees) {
    const double within_turn = std::fmod(degrees, 360.0);
    const double quarters = std::round(within_turn / 90);
    const double x = (within_turn - quarters * 90) * (std::numbers::pi / 180);

    // Within 45 degrees of zero, nine terms of each Taylor series reach full precision.
    glm::dvec2 series{1, 1};
    for (int n = 18; n > 0; n -= 2) {
        series.x = 1 - series.x * x * x / (n * (n - 1));
        series.y = 1 - series.y * x * x / (n * (n + 1));
    }
    glm::dvec2 direction{series.x, series.y * x};
    for (int turns = static_cast<int>(quarters) & 3; turns > 0; --turns) direction = {0 - direction.y, direction.x};
    return direction;
}

} // namespace cityloom
