#include "core/scene/top_raster.hpp"

#include "core/geometry/polygon.hpp"

#include <glm/common.hpp>
#include <glm/vec4.hpp>

namespace cityloom {
namespace {

Rgba surface_colour(const Material& material, glm::vec3 vertex_colour, glm::vec2 uv) {
    glm::vec3 colour = material.colour * vertex_colour;
    if (const Image* texture = material.texture.get()) {
        const auto texel = [](float along, int size) {
            return std::clamp(static_cast<int>(glm::fract(along) * static_cast<float>(size)), 0, size - 1);
        };
        colour *= colour_of(texture->at(texel(uv.x, texture->width), texel(-uv.y, texture->height)));
    }
    const glm::vec<3, std::uint8_t> bytes = glm::round(glm::clamp(colour, 0.0F, 1.0F) * 255.0F);
    return {bytes.x, bytes.y, bytes.z, 255};
}

} // namespace

Image draw_from_above(const Mesh& mesh, double extent, int pixels) {
    Image image = Image::blank(pixels, pixels);
    std::vector<float> heights(image.pixels.size(), std::numeric_limits<float>::lowest());
    const auto on_image = [&](const Vertex& vertex) { // pixel centres are at whole numbers
        return (Point{vertex.position.x, -vertex.position.y} / extent + 0.5) * static_cast<double>(pixels) - 0.5;
    };
    const auto draw = [&](const Vertex& a, const Vertex& b, const Vertex& c, const Material& material) {
        const std::array corners{on_image(a), on_image(b), on_image(c)};
        const double area = cross(corners[1] - corners[0], corners[2] - corners[0]);
        if (area == 0) return;
        const Rectangle bounds = bounds_of(corners);
        const glm::ivec2 first = glm::clamp(glm::ceil(bounds.min), 0.0, 1.0 * pixels);
        const glm::ivec2 last = glm::clamp(glm::floor(bounds.max), -1.0, pixels - 1.0);
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                const auto share = [&](int i, int j) {
                    return cross(corners[i] - Point{x, y}, corners[j] - Point{x, y}) / area;
                };
                const glm::vec3 w = glm::dvec3{share(1, 2), share(2, 0), share(0, 1)};
                const float height = w.x * a.position.z + w.y * b.position.z + w.z * c.position.z;
                if (std::min({w.x, w.y, w.z}) < -1e-6F || height < heights[y * pixels + x]) continue;
                heights[y * pixels + x] = height;
                image.at(x, y) = surface_colour(material, w.x * a.colour + w.y * b.colour + w.z * c.colour,
                                                w.x * a.uv + w.y * b.uv + w.z * c.uv);
            }
        }
    };
    for (const auto& [material, indices] : mesh.parts)
        for (std::size_t i = 0; i < indices.size(); i += 3)
            draw(mesh.vertices[indices[i]], mesh.vertices[indices[i + 1]], mesh.vertices[indices[i + 2]], material);
    return image;
}

Image shrunk(const Image& image, int factor) {
    Image small = Image::blank(image.width / factor, image.height / factor);
    for (int y = 0; y < small.height; ++y) {
        for (int x = 0; x < small.width; ++x) {
            glm::ivec4 sum{0};
            for (int i = 0; i < factor * factor; ++i) {
                const Rgba pixel = image.at(x * factor + i % factor, y * factor + i / factor);
                sum += glm::ivec4{pixel.r, pixel.g, pixel.b, 1} * static_cast<int>(pixel.a);
            }
            const glm::vec<3, std::uint8_t> colour = glm::ivec3(sum) / std::max(sum.w, 1);
            small.at(x, y) = {colour.x, colour.y, colour.z, static_cast<std::uint8_t>(sum.w / (factor * factor))};
        }
    }
    return small;
}

} // namespace cityloom
