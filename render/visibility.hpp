#pragma once

#include "render/camera.hpp"

namespace cityloom {

struct PlacedChunk {
    const SceneGroup* group = nullptr;
    const Chunk* chunk = nullptr;
    Box bounds{}; ///< In the world.
};

struct Visible {
    std::vector<PlacedChunk> near{};    ///< To draw as models, nearest first.
    std::vector<PlacedChunk> far{};     ///< To draw as flat pictures.
    std::vector<PlacedChunk> casters{}; ///< Those that may throw a shadow on the near ones.
};

/// Culls by chunk, and gives the far view to chunks whose tiles are tiny or that would pass the triangle budget.
Visible find_visible(const Scene& scene, const Camera& camera, std::int64_t triangle_budget);

} // namespace cityloom
