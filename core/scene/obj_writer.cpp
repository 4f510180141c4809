#include "core/scene/obj_writer.hpp"

#include "core/base/maths.hpp"

#include <fmt/core.h>

#include <cmath>
#include <map>

namespace cityloom {
namespace {

std::string triple(glm::vec3 values) {
    const auto rounded = [](double value) { return std::round(value * 1000) / 1000 + 0.0; };
    return fmt::format("{} {} {}", rounded(values.x), rounded(values.y), rounded(values.z));
}

} // namespace

std::string obj_text(const Mesh& mesh, std::string_view material_library) {
    std::map<std::string, int> numbers;
    std::string positions;
    std::string faces;
    for (const MeshPart& part : mesh.parts) {
        faces += fmt::format("usemtl {}\n", part.material.name);
        for (int corner = 0; corner < count_of(part.indices); ++corner) {
            const std::string position = triple(to_file_axes(mesh.vertices[part.indices[corner]].position));
            const auto [entry, is_new] = numbers.try_emplace(position, count_of(numbers) + 1);
            if (is_new) positions += fmt::format("v {}\n", position);
            faces += fmt::format("{} {}{}", corner % 3 == 0 ? "f" : "", entry->second, corner % 3 == 2 ? "\n" : "");
        }
    }
    return fmt::format("mtllib {}\n{}{}", material_library, positions, faces);
}

std::string mtl_text(std::span<const Material> materials) {
    std::string text;
    for (const Material& material : materials)
        text += fmt::format("newmtl {}\nKd {}\n", material.name, triple(material.colour));
    return text;
}

} // namespace cityloom
