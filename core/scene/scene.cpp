#include "core/scene/scene.hpp"

#include "core/base/hasher.hpp"
#include "core/base/maths.hpp"

namespace cityloom {
namespace {

std::uint64_t key_of(const Mesh& mesh) {
    Hasher hasher;
    hasher.add(std::as_bytes(std::span(mesh.vertices)));
    for (const auto& [material, indices] : mesh.parts) {
        hasher.add(indices).add(std::as_bytes(std::span(&material.colour, 1)));
        if (material.texture) hasher.add(material.texture->pixels);
    }
    return hasher.value();
}

} // namespace

Model::Model(Mesh finished)
    : mesh(std::move(finished)), bounds(mesh.bounds()), triangles(mesh.triangle_count()), key(key_of(mesh)) {}

Box transformed(const Box& box, const glm::dmat4& transform) {
    Box result;
    for (int i = 0; i < 8 && !box.empty(); ++i) result.include(glm::dvec3(transform * glm::dvec4(box.corner(i), 1)));
    return result;
}

glm::dmat4 frame_at(glm::dvec3 origin, double degrees) {
    const glm::dvec2 east = direction_of(degrees);
    return {{east, 0, 0}, {-east.y, east.x, 0, 0}, {0, 0, 1, 0}, {origin, 1}};
}

SceneGroup group_of(const ModelPtr& model, const glm::dmat4& to_world) {
    return {to_world, {{.key = model->key, .bounds = model->bounds, .triangles = model->triangles, .batches = [model] {
                            return std::vector<Batch>{{model, {Instance{}}}};
                        }}}};
}

Box Scene::bounds() const {
    Box box;
    for (const SceneGroup& group : groups)
        for (const Chunk& chunk : group.chunks) box.include(transformed(chunk.bounds, group.to_world));
    return box;
}

} // namespace cityloom
