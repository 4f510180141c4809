#pragma once

#include <glm/vec2.hpp>

#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace cityloom {

using Point = glm::dvec2;
/// The corners of a closed polygon, in either winding.
using Ring = std::vector<Point>;

struct Rectangle {
    Point min{};
    Point max{};

    Point centre() const { return (min + max) / 2.0; }
    Point size() const { return max - min; }
};

constexpr double cross(Point a, Point b) {
    return a.x * b.y - a.y * b.x;
}

/// Needs at least one point.
Rectangle bounds_of(std::span<const Point> points);
/// Positive when the ring runs counter-clockwise.
double signed_area(std::span<const Point> ring);
/// Says nothing reliable about a point on the ring itself.
bool contains(std::span<const Point> ring, Point point);
Point nearest_on_segment(Point point, Point a, Point b);

/// Drops each corner that repeats the one before it, such as the closing corner that mapping tools write.
Ring without_repeats(std::span<const Point> ring);

/// Two sides, by the index of their first corners, that cross, touch or double back. Needs a ring without repeats.
std::optional<std::pair<int, int>> find_self_crossing(std::span<const Point> ring);

/// A closed centripetal Catmull-Rom spline through the corners, which makes no cusps or loops within a side.
Ring smoothed(std::span<const Point> ring);

} // namespace cityloom
