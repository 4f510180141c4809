#pragma once

#include "core/scene/image.hpp"

#include <glad/gl.h>

#include <glm/mat4x4.hpp>

#include <utility>

// Owners of OpenGL objects. Each needs the context to be current for as long as it lives.
namespace cityloom::gl {

enum class Kind : std::uint8_t { Buffer, VertexArray, Texture, Framebuffer, Renderbuffer, Program };

GLuint create(Kind kind);
void destroy(Kind kind, GLuint name);

template <Kind ObjectKind>
class Object {
public:
    Object() : name_(create(ObjectKind)) {}
    Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~Object() { destroy(ObjectKind, name_); }

    operator GLuint() const { return name_; }

private:
    GLuint name_;
};

using Buffer = Object<Kind::Buffer>;
using VertexArray = Object<Kind::VertexArray>;
using Texture = Object<Kind::Texture>;
using Framebuffer = Object<Kind::Framebuffer>;
using Renderbuffer = Object<Kind::Renderbuffer>;

enum class Sampling : std::uint8_t {
    Cells,
    Smooth,
    Repeating,
    Interface, ///< Smooth, and with the colours left in sRGB.
};

Texture upload(const Image& image, Sampling sampling);
void bind_texture(int unit, GLuint texture);

class Program {
public:
    /// Each source is put after the version line and `shared`.
    static Result<Program> build(std::string_view shared, std::string_view vertex, std::string_view fragment);

    void use() const { glUseProgram(program_); }
    void set(const char* name, int value) const;
    void set(const char* name, double value) const;
    void set(const char* name, glm::dvec3 value) const;
    void set(const char* name, glm::dvec4 value) const;
    void set(const char* name, const glm::dmat4& value) const;

private:
    Object<Kind::Program> program_;
};

} // namespace cityloom::gl
