#pragma once

#include "core/scene/scene.hpp"
#include "render/gl_objects.hpp"

#include <map>
#include <unordered_map>

namespace cityloom {

/// What the scene has on the graphics card, by content, so that only what changed is uploaded.
class GpuCache {
public:
    /// Draws a chunk's models with the program in use, its texture on unit 0. Returns the number of draw calls.
    int draw(const Chunk& chunk);
    GLuint far_view(const Chunk& chunk);
    GLuint texture(const std::shared_ptr<const Image>& image, gl::Sampling sampling);

    /// Frees what has not been used for a while.
    void end_frame();
    /// How many chunks have been uploaded, in all.
    int uploads() const { return uploads_; }

private:
    struct Range {
        std::shared_ptr<const Image> image;
        int first = 0;
        int count = 0;
    };

    struct GpuModel {
        gl::VertexArray layout;
        gl::Buffer vertices;
        gl::Buffer indices;
        std::vector<Range> ranges;
    };

    struct GpuBatch {
        std::shared_ptr<GpuModel> model;
        int first = 0;
        int count = 0;
    };

    struct GpuChunk {
        gl::Buffer instances;
        std::vector<GpuBatch> batches;
        int last_used = 0;
    };

    struct GpuImage {
        gl::Texture texture;
        int last_used = 0;
    };

    std::shared_ptr<GpuModel> upload(const Model& model);
    GpuChunk& upload(const Chunk& chunk);

    std::shared_ptr<const Image> white_ = std::make_shared<const Image>(Image{1, 1, {rgb(0xffffff)}});
    std::unordered_map<std::uint64_t, std::weak_ptr<GpuModel>> models_;
    std::unordered_map<std::uint64_t, GpuChunk> chunks_;
    std::unordered_map<std::uint64_t, GpuImage> far_views_;
    std::map<std::shared_ptr<const Image>, GpuImage> images_;
    int frame_ = 0;
    int uploads_ = 0;
};

} // namespace cityloom
