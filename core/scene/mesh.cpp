#include "core/scene/mesh.hpp"

#include "core/base/maths.hpp"
#include "core/geometry/triangulate.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace cityloom {

void Box::include(glm::dvec3 point) {
    include(Box{point, point});
}

void Box::include(const Box& other) {
    min = glm::min(min, other.min);
    max = glm::max(max, other.max);
}

void Mesh::add_face(std::span<const Vertex> corners, const Material& material) {
    glm::dvec3 normal{0};
    const auto offset = [&](int i) { return glm::dvec3(corners[i].position) - glm::dvec3(corners[0].position); };
    for (int i = 2; i < count_of(corners); ++i) normal += glm::cross(offset(i - 1), offset(i));
    if (!(glm::length(normal) > 0)) return;
    normal = glm::normalize(normal);

    // Triangulate in the plane of the two axes that the face spreads along most.
    const glm::dvec3 size = glm::abs(normal);
    const int dropped = size.x > size.y && size.x > size.z ? 0 : size.y > size.z ? 1 : 2;
    Ring flat;
    const auto first = static_cast<std::uint32_t>(vertices.size());
    for (Vertex corner : corners) {
        flat.emplace_back(corner.position[(dropped + 1) % 3], corner.position[(dropped + 2) % 3]);
        corner.normal = glm::length(corner.normal) > 0 ? glm::normalize(corner.normal) : glm::vec3(normal);
        vertices.push_back(corner);
    }
    auto part =
        std::ranges::find_if(parts, [&](const MeshPart& other) { return other.material.name == material.name; });
    if (part == parts.end()) part = parts.insert(part, {material});
    for (const std::array<int, 3>& triangle : triangulate(flat))
        for (const int corner : triangle) part->indices.push_back(first + corner);
}

void Mesh::add_face(std::initializer_list<glm::vec3> corners, const Material& material) {
    std::vector<Vertex> plain;
    for (const glm::vec3 position : corners) plain.push_back({position});
    add_face(plain, material);
}

void Mesh::add_floor(glm::vec2 min, glm::vec2 max, float height, const Material& material) {
    add_face({{min, height}, {max.x, min.y, height}, {max, height}, {min.x, max.y, height}}, material);
}

void Mesh::add_box(glm::vec3 min, glm::vec3 max, const Material& sides, const Material& top) {
    const std::array<glm::vec2, 4> ring{{{min.x, min.y}, {max.x, min.y}, {max.x, max.y}, {min.x, max.y}}};
    for (int i = 0; i < 4; ++i)
        add_face({{ring[i], min.z}, {ring[(i + 1) % 4], min.z}, {ring[(i + 1) % 4], max.z}, {ring[i], max.z}}, sides);
    add_floor(ring[0], ring[2], max.z, top);
}

Box Mesh::bounds() const {
    Box box;
    for (const Vertex& vertex : vertices) box.include(glm::dvec3(vertex.position));
    return box;
}

int Mesh::triangle_count() const {
    int count = 0;
    for (const MeshPart& part : parts) count += count_of(part.indices) / 3;
    return count;
}

} // namespace cityloom
