#include "render/renderer.hpp"

#include "render/shaders.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace cityloom {
namespace {

constexpr int shadow_map_side = 2048;
constexpr int shadow_unit = 1;
constexpr int tint_unit = 2;
constexpr glm::dvec3 sun{-0.6, -0.35, 0.72};

gl::Sampling sampling_of(const Tint& tint) {
    return tint.smooth ? gl::Sampling::Smooth : gl::Sampling::Cells;
}

} // namespace

struct Renderer::Frame {
    const Camera& camera;
    Visible visible;
    glm::dmat4 view_projection;
    glm::dmat4 to_shadow{1};
    double shadow_texel = 0;
    DrawCounts counts{};
};

Result<std::unique_ptr<Renderer>> Renderer::create() {
    auto renderer = std::make_unique<Renderer>();
    for (const auto& [program, vertex, fragment] :
         {std::tuple{&renderer->models_, shaders::model_vertex, shaders::model_fragment},
          std::tuple{&renderer->depths_, shaders::model_vertex, shaders::depth_fragment},
          std::tuple{&renderer->sheets_, shaders::sheet_vertex, shaders::sheet_fragment},
          std::tuple{&renderer->backdrop_, shaders::backdrop_vertex, shaders::backdrop_fragment}}) {
        Result<gl::Program> built = gl::Program::build(shaders::lighting, vertex, fragment);
        RETURN_IF_FAILED(built);
        *program = std::move(*built);
    }
    gl::bind_texture(0, renderer->shadow_map_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, shadow_map_side, shadow_map_side, 0, GL_DEPTH_COMPONENT,
                 GL_FLOAT, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    gl::bind_texture(0, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->shadow_target_);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, renderer->shadow_map_, 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return renderer;
}

void Renderer::begin(const gl::Program& program, const Frame& frame) const {
    const Camera& camera = frame.camera;
    program.use();
    program.set("view_projection", frame.view_projection);
    program.set("to_shadow", frame.to_shadow);
    program.set("shadow_texel", frame.shadow_texel);
    program.set("sun", sun);
    program.set("eye", camera.eye() - camera.target);
    program.set("viewpoint",
                camera.kind == ViewKind::Top ? glm::dvec4{0, 0, 1, 0} : glm::dvec4(camera.eye() - camera.target, 1));
    program.set("haze_distance", camera.distance * (camera.kind == ViewKind::Top ? 1000 : 12));
    program.set("shadow_map", shadow_unit);
    program.set("tint", tint_unit);
    glBindVertexArray(no_vertices_);
}

void Renderer::place(const gl::Program& program, const Frame& frame, const SceneGroup& group, Point origin,
                     const Tint& tint) {
    program.set("to_world",
                glm::translate(glm::dmat4(1), -frame.camera.target) * glm::translate(group.to_world, {origin, 0}));
    program.set("tint_opacity", tint.image ? tint.opacity : 0.0);
    if (!tint.image) return;
    program.set("tint_area", glm::dvec4(tint.area.min - origin, 1.0 / tint.area.size()));
    gl::bind_texture(tint_unit, cache_.texture(tint.image, sampling_of(tint)));
}

/// One map, fitted to what is both near the camera's target and drawn as models.
void Renderer::draw_shadows(Frame& frame) {
    const Camera& camera = frame.camera;
    Box lit;
    for (const PlacedChunk& placed : frame.visible.casters) lit.include(placed.bounds);
    const double reach =
        camera.distance * (camera.kind == ViewKind::Top ? 0.4 * std::max(1.0, camera.size.x / camera.size.y) : 1.2);
    const glm::dvec3 spill{glm::dvec2(lit.max.z - lit.min.z), 0};
    lit = {glm::max(lit.min - camera.target - spill, {-reach, -reach, -1e9}),
           glm::min(lit.max - camera.target + spill, {reach, reach, 1e9})};
    if (frame.visible.casters.empty() || lit.min.x >= lit.max.x || lit.min.y >= lit.max.y) return;

    const glm::dmat4 view = glm::lookAt(glm::dvec3(0), -sun, {0, 1, 0});
    const Box seen = transformed(lit, view);
    const glm::dvec3 half = (seen.max - seen.min) * 0.6; // the shader fades the map's rim
    const Box box{seen.centre() - half, seen.centre() + half};
    frame.to_shadow =
        glm::ortho(box.min.x, box.max.x, box.min.y, box.max.y, -box.max.z - half.z, -box.min.z + half.z) * view;
    frame.shadow_texel = 2 * std::max(half.x, half.y) / shadow_map_side;

    gl::bind_texture(shadow_unit, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, shadow_target_);
    glViewport(0, 0, shadow_map_side, shadow_map_side);
    glClear(GL_DEPTH_BUFFER_BIT);
    begin(depths_, frame);
    depths_.set("view_projection", frame.to_shadow);
    for (const PlacedChunk& placed : frame.visible.casters) {
        place(depths_, frame, *placed.group, placed.chunk->origin, {});
        frame.counts.draw_calls += cache_.draw(*placed.chunk);
    }
}

void Renderer::draw_backdrop(const Frame& frame, const DrawOptions& options) const {
    const Grid grid = options.grid.value_or(Grid{});
    glm::dmat4 to_grid = glm::scale(glm::dmat4(1), glm::dvec3(1 / grid.spacing)) *
                         glm::translate(glm::inverse(grid.to_world), frame.camera.target);
    to_grid[3] = {glm::mod(glm::dvec3(to_grid[3]), 10.0), 1}; // the pattern repeats, and floats are short
    begin(backdrop_, frame);
    backdrop_.set("from_clip", glm::inverse(frame.view_projection));
    backdrop_.set("ground_height", options.ground_height - frame.camera.target.z);
    backdrop_.set("to_grid", to_grid);
    backdrop_.set("grid_opacity", options.grid ? 1.0 : 0.0);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void Renderer::draw_sheet(const Frame& frame, const SceneGroup& group, const Rectangle& area, GLuint texture,
                          const Tint& tint) {
    place(sheets_, frame, group, area.min, tint);
    sheets_.set("area", glm::dvec4(0, 0, area.size()));
    gl::bind_texture(0, texture);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

DrawCounts Renderer::draw(const Scene& scene, const Camera& camera, const DrawOptions& options, RenderTarget& target) {
    Frame frame{camera, find_visible(scene, camera, options.triangle_budget), camera.view_projection()};
    const int uploads_before = cache_.uploads();
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    if (options.shadows) draw_shadows(frame);
    gl::bind_texture(shadow_unit, shadow_map_);

    target.begin(camera.size);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

    // What lies flat is painted in order, with no depth, so that it cannot fight with the tiles' floors.
    glDisable(GL_DEPTH_TEST);
    if (options.backdrop) draw_backdrop(frame, options);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    begin(sheets_, frame);
    for (const SceneGroup& group : scene.groups) {
        if (!group.tint.image) continue;
        sheets_.set("opacity", static_cast<double>(group.tint.opacity));
        draw_sheet(frame, group, group.tint.area, cache_.texture(group.tint.image, sampling_of(group.tint)), {});
    }
    sheets_.set("opacity", 1.0);
    for (const PlacedChunk& placed : frame.visible.far)
        draw_sheet(frame, *placed.group, placed.chunk->floor, cache_.far_view(*placed.chunk), placed.group->tint);
    glDisable(GL_BLEND);

    glEnable(GL_DEPTH_TEST);
    begin(models_, frame);
    for (const PlacedChunk& placed : frame.visible.near) {
        place(models_, frame, *placed.group, placed.chunk->origin, placed.group->tint);
        models_.set("detail_size", placed.chunk->detail_size);
        frame.counts.draw_calls += cache_.draw(*placed.chunk);
    }
    glBindVertexArray(0);
    target.end();

    frame.counts.near_chunks = static_cast<int>(frame.visible.near.size());
    frame.counts.far_chunks = static_cast<int>(frame.visible.far.size());
    frame.counts.draw_calls += frame.counts.far_chunks;
    frame.counts.uploaded_chunks = cache_.uploads() - uploads_before;
    return frame.counts;
}

} // namespace cityloom
