#pragma once

#include "render/renderer.hpp"

namespace cityloom::editor {

/// Draws a target's picture into the current window.
void draw_picture(const RenderTarget& target, glm::vec2 corner, glm::vec2 size);

/// Pictures of single tiles, each rendered once.
class TilePictures {
public:
    explicit TilePictures(Renderer& renderer) : renderer_(renderer) {}

    /// A square button that shows a tile from above with north up, in the pose given.
    bool thumbnail(const ModelPtr& model, double tile_size, float side, int rotation = 0, bool mirrored = false,
                   bool selected = false);
    /// Draws a tile as a camera sees it, at the camera's size.
    void draw_preview(const ModelPtr& model, const Camera& camera, glm::vec2 corner);

    /// Returns whether some thumbnails were left for the next frame.
    bool end_frame();

private:
    const gl::Texture* texture_of(const ModelPtr& model, double tile_size);

    Renderer& renderer_;
    RenderTarget scratch_;
    std::map<std::pair<std::uint64_t, double>, gl::Texture> thumbnails_;
    int renders_left_ = 0;
    RenderTarget preview_;
    std::pair<std::uint64_t, Camera> previewed_;
};

} // namespace cityloom::editor
