#include "core/geometry/polygon.hpp"

#include "core/base/maths.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace cityloom {
namespace {

int turn_of(Point a, Point b, Point c) {
    const double area = cross(b - a, c - a);
    return area > 0 ? 1 : area < 0 ? -1 : 0;
}

/// Given that their bounds overlap, which settles the case of segments on one line.
bool segments_meet(Point a, Point b, Point c, Point d) {
    return turn_of(a, b, c) * turn_of(a, b, d) <= 0 && turn_of(c, d, a) * turn_of(c, d, b) <= 0;
}

} // namespace

Rectangle bounds_of(std::span<const Point> points) {
    Rectangle bounds{points[0], points[0]};
    for (const Point point : points) bounds = {glm::min(bounds.min, point), glm::max(bounds.max, point)};
    return bounds;
}

double signed_area(std::span<const Point> ring) {
    double twice = 0;
    for (int i = 2; i < count_of(ring); ++i) twice += cross(ring[i - 1] - ring[0], ring[i] - ring[0]);
    return twice / 2;
}

bool contains(std::span<const Point> ring, Point point) {
    bool inside = false;
    for (int i = 0; i < count_of(ring); ++i) {
        const Point a = ring[i];
        const Point b = ring[(i + 1) % count_of(ring)];
        if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) * (b.x - a.x) / (b.y - a.y))
            inside = !inside;
    }
    return inside;
}

Point nearest_on_segment(Point point, Point a, Point b) {
    if (a == b) return a;
    return a + (b - a) * std::clamp(glm::dot(point - a, b - a) / glm::dot(b - a, b - a), 0.0, 1.0);
}

Ring without_repeats(std::span<const Point> ring) {
    Ring distinct;
    std::ranges::unique_copy(ring, std::back_inserter(distinct));
    if (distinct.size() > 1 && distinct.front() == distinct.back()) distinct.pop_back();
    return distinct;
}

std::optional<std::pair<int, int>> find_self_crossing(std::span<const Point> ring) {
    const int count = count_of(ring);
    const auto corner = [&](int index) { return ring[index % count]; };

    struct Edge {
        Rectangle bounds;
        int index;
    };
    std::vector<Edge> edges;
    for (int i = 0; i < count; ++i) {
        const Point along = corner(i + 1) - corner(i);
        const Point onward = corner(i + 2) - corner(i + 1);
        if (cross(along, onward) == 0 && glm::dot(along, onward) < 0) return std::pair{i, (i + 1) % count};
        edges.push_back({bounds_of(std::array{corner(i), corner(i + 1)}), i});
    }

    // Sweep from west to east, so that only sides that overlap in x are compared.
    std::ranges::stable_sort(edges, {}, [](const Edge& edge) { return edge.bounds.min.x; });
    for (auto one = edges.begin(); one != edges.end(); ++one) {
        for (auto other = one + 1; other != edges.end() && other->bounds.min.x <= one->bounds.max.x; ++other) {
            if (other->bounds.min.y > one->bounds.max.y || other->bounds.max.y < one->bounds.min.y) continue;
            const auto [i, j] = std::minmax(one->index, other->index);
            const bool adjacent = j - i == 1 || j - i == count - 1;
            if (!adjacent && segments_meet(corner(i), corner(i + 1), corner(j), corner(j + 1))) return std::pair{i, j};
        }
    }
    return std::nullopt;
}

Ring smoothed(std::span<const Point> ring) {
    Ring corners = without_repeats(ring);
    const int count = count_of(corners);
    if (count < 3) return corners;
    const int samples = std::clamp(4096 / count, 1, 12);

    Ring curve;
    for (int i = 0; i < count; ++i) {
        const Point before = corners[(i + count - 1) % count];
        const Point from = corners[i];
        const Point to = corners[(i + 1) % count];
        const Point after = corners[(i + 2) % count];
        const double span = std::sqrt(glm::distance(from, to));
        const auto tangent = [span](Point a, Point b, Point c) {
            const double in = std::sqrt(glm::distance(a, b));
            const double out = std::sqrt(glm::distance(b, c));
            return span * ((b - a) / in - (c - a) / (in + out) + (c - b) / out);
        };
        const Point leaving = tangent(before, from, to);
        const Point arriving = tangent(from, to, after);
        for (int sample = 0; sample < samples; ++sample) {
            const double t = static_cast<double>(sample) / samples;
            curve.push_back(from + t * t * (3 - 2 * t) * (to - from) +
                            t * (1 - t) * ((1 - t) * leaving - t * arriving));
        }
    }
    return curve;
}

} // namespace cityloom
