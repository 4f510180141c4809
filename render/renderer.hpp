#pragma once

#include "render/gpu_cache.hpp"
#include "render/render_target.hpp"
#include "render/visibility.hpp"

namespace cityloom {

struct Grid {
    glm::dmat4 to_world{1};
    double spacing = 1;

    friend bool operator==(const Grid&, const Grid&) = default;
};

struct DrawOptions {
    bool shadows = true;
    bool backdrop = true; ///< The sky and the ground. Without it, the background is transparent.
    double ground_height = 0;
    std::optional<Grid> grid{};
    std::int64_t triangle_budget = 8'000'000;

    friend bool operator==(const DrawOptions&, const DrawOptions&) = default;
};

struct DrawCounts {
    int near_chunks = 0;
    int far_chunks = 0;
    int uploaded_chunks = 0;
    int draw_calls = 0;
};

/// Draws scenes with OpenGL 3.3: instanced models under a sun with shadows, on a ground under a sky.
class Renderer {
public:
    /// Needs a current context whose functions are loaded.
    static Result<std::unique_ptr<Renderer>> create();

    /// At the camera's size.
    DrawCounts draw(const Scene& scene, const Camera& camera, const DrawOptions& options, RenderTarget& target);
    /// Call after each frame's draws.
    void end_frame() { cache_.end_frame(); }

private:
    struct Frame;

    void draw_shadows(Frame& frame);
    void begin(const gl::Program& program, const Frame& frame) const;
    void place(const gl::Program& program, const Frame& frame, const SceneGroup& group, Point origin, const Tint& tint);
    void draw_backdrop(const Frame& frame, const DrawOptions& options) const;
    void draw_sheet(const Frame& frame, const SceneGroup& group, const Rectangle& area, GLuint texture,
                    const Tint& tint);

    gl::Program models_;
    gl::Program depths_;
    gl::Program sheets_;
    gl::Program backdrop_;
    gl::VertexArray no_vertices_;
    gl::Framebuffer shadow_target_;
    gl::Texture shadow_map_;
    GpuCache cache_;
};

} // namespace cityloom
