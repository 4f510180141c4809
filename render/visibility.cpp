#include "render/visibility.hpp"

#include <glm/common.hpp>

namespace cityloom {
namespace {

constexpr double least_detail_pixels = 7;

bool in_frustum(const Box& box, const glm::dmat4& view_projection, glm::dvec3 target) {
    int beyond_all = 0b11111;
    for (int i = 0; i < 8; ++i) {
        const glm::dvec4 clip = view_projection * glm::dvec4(box.corner(i) - target, 1);
        beyond_all &= (clip.x < -clip.w ? 1 : 0) | (clip.x > clip.w ? 2 : 0) | (clip.y < -clip.w ? 4 : 0) |
                      (clip.y > clip.w ? 8 : 0) | (clip.w <= 0 ? 16 : 0);
    }
    return beyond_all == 0;
}

} // namespace

Visible find_visible(const Scene& scene, const Camera& camera, std::int64_t triangle_budget) {
    const glm::dmat4 view_projection = camera.view_projection();
    const glm::dvec3 eye = camera.eye();
    const auto nearest_point = [&](const Box& box) { return glm::clamp(eye, box.min, box.max); };

    std::vector<std::pair<double, PlacedChunk>> by_distance;
    for (const SceneGroup& group : scene.groups) {
        for (const Chunk& chunk : group.chunks) {
            const Box bounds = transformed(chunk.bounds, group.to_world);
            const glm::dvec3 shadow_reach{glm::dvec2(bounds.max.z - bounds.min.z), 0};
            if (in_frustum({bounds.min - shadow_reach, bounds.max + shadow_reach}, view_projection, camera.target))
                by_distance.emplace_back(glm::distance(eye, nearest_point(bounds)),
                                         PlacedChunk{&group, &chunk, bounds});
        }
    }
    std::ranges::stable_sort(by_distance, {}, [](const auto& entry) { return entry.first; });

    Visible visible;
    for (const auto& [distance, placed] : by_distance) {
        const Chunk& chunk = *placed.chunk;
        const bool is_tiny =
            chunk.detail_size < least_detail_pixels * camera.metres_per_pixel(nearest_point(placed.bounds));
        const bool as_models = !chunk.far_view || (!is_tiny && triangle_budget > 0);
        if (as_models) {
            triangle_budget -= chunk.triangles;
            visible.casters.push_back(placed);
        }
        if (in_frustum(placed.bounds, view_projection, camera.target))
            (as_models ? visible.near : visible.far).push_back(placed);
    }
    return visible;
}

} // namespace cityloom
