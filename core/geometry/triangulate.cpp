#include "core/geometry/triangulate.hpp"

#include "core/base/maths.hpp"

#include <algorithm>

namespace cityloom {

std::vector<std::array<int, 3>> triangulate(std::span<const Point> ring) {
    std::vector<int> left;
    for (int i = 0; i < count_of(ring); ++i)
        if (ring[i] != ring[(i + 1) % count_of(ring)]) left.push_back(i);

    const double winding = signed_area(ring) < 0 ? -1 : 1;
    const auto turn = [winding](Point a, Point b, Point c) { return winding * cross(b - a, c - a); };
    const auto is_ear = [&](Point a, Point b, Point c) {
        return turn(a, b, c) > 0 && std::ranges::none_of(left, [&](int index) {
                   const Point p = ring[index];
                   return p != a && p != b && p != c && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0;
               });
    };

    std::vector<std::array<int, 3>> triangles;
    int at = 0;
    int refused = 0;
    while (left.size() >= 3) {
        const int count = count_of(left);
        at %= count;
        const std::array corners{left[(at + count - 1) % count], left[at], left[(at + 1) % count]};
        const bool has_no_ears = refused >= count; // stays so, which bounds the work on a tangled ring
        if (!has_no_ears && !is_ear(ring[corners[0]], ring[corners[1]], ring[corners[2]])) {
            ++at;
            ++refused;
            continue;
        }
        if (turn(ring[corners[0]], ring[corners[1]], ring[corners[2]]) != 0) triangles.push_back(corners);
        left.erase(left.begin() + at);
        if (!has_no_ears) refused = 0;
    }
    return triangles;
}

} // namespace cityloom
