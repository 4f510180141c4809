#pragma once

#include <glm/vec2.hpp>

namespace cityloom {

/// (cos, sin) of an angle in degrees. Unlike the C library's, it gives the same bits on every processor, and is
/// exact at quarter turns.
glm::dvec2 direction_of(double degrees);

/// `point` turned about the origin by the angle whose (cos, sin) is `direction`.
template <class Vector>
constexpr Vector rotated(Vector point, Vector direction) {
    return {point.x * direction.x - point.y * direction.y, point.x * direction.y + point.y * direction.x};
}

template <class List>
constexpr int count_of(const List& list) {
    return static_cast<int>(list.size());
}

} // namespace cityloom
