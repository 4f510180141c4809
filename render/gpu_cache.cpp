#include "render/gpu_cache.hpp"

#include "core/base/maths.hpp"

#include <bit>

namespace cityloom {
namespace {

constexpr int frames_kept = 120;

/// OpenGL takes an offset into a buffer as a pointer.
const void* buffer_offset(std::size_t bytes) {
    return std::bit_cast<const void*>(bytes);
}

void describe_floats(GLuint location, int count, std::size_t stride, std::size_t offset, int divisor) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, count, GL_FLOAT, GL_FALSE, static_cast<GLsizei>(stride), buffer_offset(offset));
    glVertexAttribDivisor(location, divisor);
}

template <class Item>
void fill(GLenum target, GLuint buffer, const std::vector<Item>& items) {
    glBindBuffer(target, buffer);
    glBufferData(target, static_cast<GLsizeiptr>(items.size() * sizeof(Item)), items.data(), GL_STATIC_DRAW);
}

} // namespace

std::shared_ptr<GpuCache::GpuModel> GpuCache::upload(const Model& model) {
    if (auto known = models_[model.key].lock()) return known;
    auto uploaded = std::make_shared<GpuModel>();
    models_[model.key] = uploaded;

    // Materials' colours go into the vertices, so that all the parts with one texture are a single draw.
    std::vector<Vertex> vertices = model.mesh.vertices;
    std::map<std::shared_ptr<const Image>, std::vector<std::uint32_t>> by_texture;
    for (const auto& [material, indices] : model.mesh.parts) {
        for (const std::uint32_t index : indices)
            vertices[index].colour = model.mesh.vertices[index].colour * material.colour;
        std::ranges::copy(indices, std::back_inserter(by_texture[material.texture ? material.texture : white_]));
    }
    std::vector<std::uint32_t> all_indices;
    for (const auto& [image, indices] : by_texture) {
        uploaded->ranges.push_back({image, count_of(all_indices), count_of(indices)});
        all_indices.insert(all_indices.end(), indices.begin(), indices.end());
    }

    glBindVertexArray(uploaded->layout);
    fill(GL_ARRAY_BUFFER, uploaded->vertices, vertices);
    fill(GL_ELEMENT_ARRAY_BUFFER, uploaded->indices, all_indices);
    describe_floats(0, 3, sizeof(Vertex), offsetof(Vertex, position), 0);
    describe_floats(1, 3, sizeof(Vertex), offsetof(Vertex, normal), 0);
    describe_floats(2, 2, sizeof(Vertex), offsetof(Vertex, uv), 0);
    describe_floats(3, 3, sizeof(Vertex), offsetof(Vertex, colour), 0);
    return uploaded;
}

GpuCache::GpuChunk& GpuCache::upload(const Chunk& chunk) {
    const auto [entry, is_new] = chunks_.try_emplace(chunk.key);
    GpuChunk& uploaded = entry->second;
    uploaded.last_used = frame_;
    if (!is_new) return uploaded;

    std::vector<Instance> instances;
    for (const Batch& batch : chunk.batches()) {
        uploaded.batches.push_back({upload(*batch.model), count_of(instances), count_of(batch.instances)});
        instances.insert(instances.end(), batch.instances.begin(), batch.instances.end());
    }
    fill(GL_ARRAY_BUFFER, uploaded.instances, instances);
    ++uploads_;
    return uploaded;
}

int GpuCache::draw(const Chunk& chunk) {
    const GpuChunk& uploaded = upload(chunk);
    int draw_calls = 0;
    for (const GpuBatch& batch : uploaded.batches) {
        glBindVertexArray(batch.model->layout);
        glBindBuffer(GL_ARRAY_BUFFER, uploaded.instances);
        const std::size_t first = batch.first * sizeof(Instance);
        describe_floats(4, 3, sizeof(Instance), first + offsetof(Instance, position), 1);
        describe_floats(5, 3, sizeof(Instance), first + offsetof(Instance, direction), 1); // with the mirror
        for (const Range& range : batch.model->ranges) {
            gl::bind_texture(0, texture(range.image, gl::Sampling::Repeating));
            glDrawElementsInstanced(GL_TRIANGLES, range.count, GL_UNSIGNED_INT,
                                    buffer_offset(range.first * sizeof(std::uint32_t)), batch.count);
            ++draw_calls;
        }
    }
    return draw_calls;
}

GLuint GpuCache::far_view(const Chunk& chunk) {
    auto entry = far_views_.find(chunk.key);
    if (entry == far_views_.end()) {
        entry = far_views_.emplace(chunk.key, GpuImage{gl::upload(chunk.far_view(), gl::Sampling::Smooth)}).first;
        ++uploads_;
    }
    entry->second.last_used = frame_;
    return entry->second.texture;
}

GLuint GpuCache::texture(const std::shared_ptr<const Image>& image, gl::Sampling sampling) {
    auto entry = images_.find(image);
    if (entry == images_.end()) entry = images_.emplace(image, GpuImage{gl::upload(*image, sampling)}).first;
    return entry->second.texture;
}

void GpuCache::end_frame() {
    ++frame_;
    // Edits to a large district replace many chunks a frame, so the stale ones go sooner when there are many.
    const auto sweep = [this](auto& cached) {
        const int kept = cached.size() > 2048 ? 2 : frames_kept;
        std::erase_if(cached, [&](const auto& entry) { return frame_ - entry.second.last_used > kept; });
    };
    sweep(chunks_);
    sweep(far_views_);
    std::erase_if(models_, [](const auto& entry) { return entry.second.expired(); });
    std::erase_if(images_, [](const auto& entry) { return entry.first.use_count() == 1; });
}

} // namespace cityloom
