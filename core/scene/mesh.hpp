#pragma once

#include "core/scene/image.hpp"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <limits>
#include <memory>
#include <span>

// In memory, meshes have the world's axes: x east, y north, z up. Mesh files are Y-up, with -Z north.
namespace cityloom {

constexpr glm::vec3 from_file_axes(glm::vec3 v) {
    return {v.x, 0 - v.z, v.y};
}

constexpr glm::vec3 to_file_axes(glm::vec3 v) {
    return {v.x, v.z, 0 - v.y};
}

struct Box {
    glm::dvec3 min{std::numeric_limits<double>::max()};
    glm::dvec3 max{std::numeric_limits<double>::lowest()};

    bool empty() const { return min.x > max.x; }
    glm::dvec3 centre() const { return (min + max) / 2.0; }
    /// One of the eight, by three bits.
    glm::dvec3 corner(int which) const {
        return {(which & 1) != 0 ? max.x : min.x, (which & 2) != 0 ? max.y : min.y, (which & 4) != 0 ? max.z : min.z};
    }
    void include(glm::dvec3 point);
    void include(const Box& other);
};

struct Vertex {
    glm::vec3 position{};
    glm::vec3 normal{}; ///< Zero to take the face's.
    glm::vec2 uv{};     ///< (0, 0) is the texture's bottom left.
    glm::vec3 colour{1};
};

/// Colours are sRGB. A surface shows the product of its material's, its texture's and its vertices'.
struct Material {
    std::string name{};
    glm::vec3 colour{1};
    std::shared_ptr<const Image> texture{};
};

struct MeshPart {
    Material material{};
    std::vector<std::uint32_t> indices{}; ///< Three a triangle, counter-clockwise from the front.
};

struct Mesh {
    std::vector<Vertex> vertices{};
    std::vector<MeshPart> parts{};

    /// Adds a flat face, convex or not, to the part with the material's name. A face with no area adds nothing.
    void add_face(std::span<const Vertex> corners, const Material& material);
    void add_face(std::initializer_list<glm::vec3> corners, const Material& material);
    /// A face that looks up.
    void add_floor(glm::vec2 min, glm::vec2 max, float height, const Material& material);
    /// Without a bottom.
    void add_box(glm::vec3 min, glm::vec3 max, const Material& sides, const Material& top);

    Box bounds() const;
    int triangle_count() const;
};

constexpr glm::vec3 colour_of(Rgba pixel) {
    return {static_cast<float>(pixel.r) / 255, static_cast<float>(pixel.g) / 255, static_cast<float>(pixel.b) / 255};
}

} // namespace cityloom
