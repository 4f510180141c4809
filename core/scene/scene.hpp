#pragma once

#include "core/geometry/polygon.hpp"
#include "core/scene/mesh.hpp"

#include <glm/mat4x4.hpp>

#include <functional>

namespace cityloom {

/// A finished mesh. Equal keys mean equal contents, so a renderer uploads each once.
struct Model {
    explicit Model(Mesh finished);

    Mesh mesh;
    Box bounds;
    int triangles;
    std::uint64_t key;
};

using ModelPtr = std::shared_ptr<const Model>;

/// A model is first mirrored (east and west swap), then turned about the vertical, then moved.
struct Instance {
    glm::vec3 position{};      ///< From its chunk's origin.
    glm::vec2 direction{1, 0}; ///< The cosine and sine of its turn.
    float mirror = 1;          ///< -1 if mirrored.
};

struct Batch {
    ModelPtr model{};
    std::vector<Instance> instances{};
};

/// A part of the scene that is culled, cached and uploaded as one. Its contents are made only when asked for.
struct Chunk {
    std::uint64_t key = 0; ///< Equal keys mean equal contents.
    Point origin{};
    Box bounds{};
    std::int64_t triangles = 0;
    std::function<std::vector<Batch>()> batches{};

    /// A flat picture of `floor` that stands in for the models from afar. Optional.
    std::function<Image()> far_view{};
    Rectangle floor{};
    double detail_size = 1; ///< The far view serves once something of this size is a few pixels wide.
};

/// A picture laid over a rectangle of a group: it colours the ground there, and what stands on it.
struct Tint {
    std::shared_ptr<const Image> image{};
    Rectangle area{};
    float opacity = 1;
    bool smooth = false;
};

/// Chunks that share a frame, such as a district. Moving it changes none of them.
struct SceneGroup {
    glm::dmat4 to_world{1};
    std::vector<Chunk> chunks{};
    Tint tint{};
};

struct Scene {
    std::vector<SceneGroup> groups{};

    /// Of the chunks, in the world.
    Box bounds() const;
};

Box transformed(const Box& box, const glm::dmat4& transform);
/// Turns about the vertical, then moves.
glm::dmat4 frame_at(glm::dvec3 origin, double degrees);
/// A group that holds one model, once.
SceneGroup group_of(const ModelPtr& model, const glm::dmat4& to_world);

} // namespace cityloom
