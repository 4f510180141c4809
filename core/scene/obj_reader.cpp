#include "core/scene/obj_reader.hpp"

#include "core/base/maths.hpp"
#include "core/base/text.hpp"

#include <fmt/core.h>
#include <tiny_obj_loader.h>

#include <cmath>
#include <iterator>
#include <sstream>

namespace cityloom {
namespace {

constexpr int max_face_corners = 255;
constexpr int max_mesh_corners = 12'000'000;
constexpr glm::vec3 placeholder_colour{1, 0, 1};
constexpr glm::vec3 plain_colour{0.8F};

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

/// Without the byte order mark, comments and continued lines, which tinyobjloader misreads.
std::vector<std::string> statements_of(std::string_view text) {
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    std::vector<std::string> statements(1);
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        const std::string_view line = trimmed(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
        if (line.empty() || line.starts_with('#')) continue;
        statements.back() += line;
        if (line.ends_with('\\'))
            statements.back().back() = ' ';
        else
            statements.emplace_back();
    }
    return statements;
}

/// All that follows the keyword, spaces inside it included.
std::string argument_of(std::string_view statement) {
    return std::string(trimmed(statement.substr(std::min(statement.find_first_of(" \t"), statement.size()))));
}

/// A path written on another machine seldom holds; its file is then usually beside the one that names it.
Path locate(std::string_view written, const Path& holder) {
    const Path as_written = resolve_path(written, holder);
    return is_file(as_written) ? as_written : resolve_path(written.substr(written.find_last_of("/\\") + 1), holder);
}

class ObjReader {
public:
    ObjReader(Path file, TextureCache& textures) : file_(std::move(file)), textures_(textures) {}

    Result<ObjFile> read() {
        const Result<std::string> content = read_file(file_);
        RETURN_IF_FAILED(content);
        result_.sources.push_back(file_);

        // tinyobjloader cuts the names of libraries and materials at spaces, so it is given numbers for them.
        std::istringstream stream(take_out_names(statements_of(*content)));
        std::string stubs;
        for (int number = 0; number < count_of(used_); ++number) stubs += fmt::format("newmtl {}\n", number);
        std::istringstream stub_stream(stubs);
        tinyobj::MaterialStreamReader stub_reader(stub_stream);
        std::vector<tinyobj::shape_t> shapes;
        std::vector<tinyobj::material_t> numbered;
        std::string warning;
        std::string failure;
        if (!tinyobj::LoadObj(&attributes_, &shapes, &numbered, &warning, &failure, &stream, &stub_reader, false, true))
            return refuse("has a face that cannot be read: an index is 0, or not a number");

        for (const tinyobj::shape_t& shape : shapes) RETURN_IF_FAILED(add_faces(shape.mesh));
        if (result_.mesh.triangle_count() == 0) return refuse("has no faces");
        return std::move(result_);
    }

private:
    Error refuse(std::string cause) const {
        return bad_input(std::move(cause), "Export the mesh again as OBJ, in UTF-8 and with its faces").in(file_);
    }

    std::string take_out_names(const std::vector<std::string>& statements) {
        std::string text = "mtllib stubs\n";
        for (const std::string& statement : statements) {
            if (statement.starts_with("mtllib")) {
                read_libraries(argument_of(statement));
            } else if (statement.starts_with("usemtl")) {
                text += fmt::format("usemtl {}\n", used_.size());
                used_.push_back(argument_of(statement));
            } else {
                text += statement + '\n';
            }
        }
        return text;
    }

    void read_libraries(const std::string& names) {
        std::istringstream words(names);
        std::vector<std::string> separate{std::istream_iterator<std::string>(words), {}};
        const auto exists = [this](const std::string& name) { return is_file(locate(name, file_)); };
        if (exists(names) || !std::ranges::any_of(separate, exists)) separate = {names};
        for (const std::string& name : separate) read_library(locate(name, file_));
    }

    void read_library(const Path& library) {
        result_.sources.push_back(library);
        const Result<std::string> content = read_file(library);
        if (!content) {
            result_.warnings.push_back(content.error());
            return;
        }
        // The names are taken out here too. Each material starts white, so that a texture with no Kd shows as it is.
        std::string lines;
        std::vector<std::string> names;
        for (const std::string& statement : statements_of(*content)) {
            if (statement.starts_with("newmtl")) {
                lines += fmt::format("newmtl {}\nKd 1 1 1\n", names.size());
                names.push_back(argument_of(statement));
            } else if (!names.empty()) {
                lines += statement + '\n';
            }
        }

        std::istringstream stream(lines);
        std::map<std::string, int> numbers;
        std::vector<tinyobj::material_t> materials;
        std::string ignored;
        tinyobj::LoadMtl(&numbers, &materials, &stream, &ignored, &ignored);
        for (int i = 0; i < std::min(count_of(materials), count_of(names)); ++i) {
            const tinyobj::material_t& source = materials[i];
            Material material{names[i], {source.diffuse[0], source.diffuse[1], source.diffuse[2]}};
            if (!source.diffuse_texname.empty()) add_texture(material, locate(source.diffuse_texname, library));
            materials_.try_emplace(material.name, material);
        }
    }

    void add_texture(Material& material, const Path& image) {
        result_.sources.push_back(image);
        const auto [entry, is_new] = textures_.try_emplace(image);
        if (is_new) {
            Result<Image> loaded = load_image(image);
            if (loaded)
                entry->second = std::make_shared<const Image>(std::move(*loaded));
            else
                entry->second = std::unexpected(loaded.error());
        }
        if (entry->second) {
            material.texture = *entry->second;
        } else {
            material.colour = placeholder_colour;
            result_.warnings.push_back(entry->second.error());
        }
    }

    const Material& material_called(const std::string& name) {
        const auto [entry, is_new] = materials_.try_emplace(name, Material{name, placeholder_colour});
        if (is_new)
            result_.warnings.push_back(bad_input(fmt::format("its material \"{}\" is in no MTL file", name),
                                                 "Export it again with its materials")
                                           .in(file_));
        return entry->second;
    }

    Result<Vertex> vertex_at(const tinyobj::index_t& index) const {
        const auto holds = [](const std::vector<float>& list, int item, int width) {
            return item >= 0 && item < count_of(list) / width;
        };
        const auto triple = [](const std::vector<float>& list, int item) {
            return glm::vec3{list[3 * item], list[3 * item + 1], list[3 * item + 2]};
        };
        if (!holds(attributes_.vertices, index.vertex_index, 3))
            return refuse(fmt::format("has a face with an index out of range: vertex {} of {}", index.vertex_index + 1,
                                      attributes_.vertices.size() / 3));
        Vertex vertex{from_file_axes(triple(attributes_.vertices, index.vertex_index))};
        if (!std::isfinite(vertex.position.x + vertex.position.y + vertex.position.z))
            return refuse(fmt::format("has no finite position for vertex {}", index.vertex_index + 1));
        vertex.colour = triple(attributes_.colors, index.vertex_index);
        if (holds(attributes_.normals, index.normal_index, 3))
            vertex.normal = from_file_axes(triple(attributes_.normals, index.normal_index));
        if (holds(attributes_.texcoords, index.texcoord_index, 2))
            vertex.uv = {attributes_.texcoords[2 * index.texcoord_index],
                         attributes_.texcoords[2 * index.texcoord_index + 1]};
        return vertex;
    }

    Result<> add_faces(const tinyobj::mesh_t& faces) {
        std::size_t listed = 0;
        for (const auto size : faces.num_face_vertices) listed += size;
        // Older tinyobjloaders keep a face's size in a byte, and let it wrap.
        if (listed != faces.indices.size() ||
            std::ranges::any_of(faces.num_face_vertices, [](int size) { return size > max_face_corners; }))
            return bad_input("has a face with over 255 corners", "Triangulate it when exporting").in(file_);
        if (result_.mesh.vertices.size() + listed > max_mesh_corners)
            return bad_input("is past the limit of " + counted(max_mesh_corners, "face corner"), "Simplify it")
                .in(file_);

        std::vector<Vertex> corners;
        auto index = faces.indices.begin();
        for (int face = 0; face < count_of(faces.num_face_vertices); ++face) {
            corners.clear();
            for (int left = static_cast<int>(faces.num_face_vertices[face]); left > 0; --left) {
                const Result<Vertex> vertex = vertex_at(*index++);
                RETURN_IF_FAILED(vertex);
                corners.push_back(*vertex);
            }
            const bool is_painted =
                std::ranges::any_of(corners, [](const Vertex& v) { return v.colour != glm::vec3(1); });
            const int material = faces.material_ids[face];
            result_.mesh.add_face(corners, material >= 0 ? material_called(used_[material])
                                           : is_painted  ? Material{"vertex colours"}
                                                         : Material{"", plain_colour});
        }
        return {};
    }

    Path file_;
    TextureCache& textures_;
    tinyobj::attrib_t attributes_;
    std::map<std::string, Material> materials_;
    std::vector<std::string> used_; ///< The name in each usemtl statement.
    ObjFile result_;
};

} // namespace

Result<ObjFile> read_obj(const Path& file, TextureCache& textures) {
    return ObjReader(file, textures).read();
}

} // namespace cityloom
