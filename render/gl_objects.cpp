#include "render/gl_objects.hpp"

#include <fmt/core.h>
#include <glm/gtc/type_ptr.hpp>

namespace cityloom::gl {

GLuint create(Kind kind) {
    GLuint name = 0;
    switch (kind) {
    case Kind::Buffer: glGenBuffers(1, &name); break;
    case Kind::VertexArray: glGenVertexArrays(1, &name); break;
    case Kind::Texture: glGenTextures(1, &name); break;
    case Kind::Framebuffer: glGenFramebuffers(1, &name); break;
    case Kind::Renderbuffer: glGenRenderbuffers(1, &name); break;
    case Kind::Program: name = glCreateProgram(); break;
    }
    return name;
}

void destroy(Kind kind, GLuint name) {
    if (name == 0) return;
    switch (kind) {
    case Kind::Buffer: glDeleteBuffers(1, &name); break;
    case Kind::VertexArray: glDeleteVertexArrays(1, &name); break;
    case Kind::Texture: glDeleteTextures(1, &name); break;
    case Kind::Framebuffer: glDeleteFramebuffers(1, &name); break;
    case Kind::Renderbuffer: glDeleteRenderbuffers(1, &name); break;
    case Kind::Program: glDeleteProgram(name); break;
    }
}

Texture upload(const Image& image, Sampling sampling) {
    Texture texture;
    bind_texture(0, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, sampling == Sampling::Interface ? GL_RGBA8 : GL_SRGB8_ALPHA8, image.width,
                 image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    const bool crisp = sampling == Sampling::Cells;
    if (!crisp) glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, crisp ? GL_LINEAR : GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, crisp ? GL_NEAREST : GL_LINEAR);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTexParameteri(GL_TEXTURE_2D, axis, sampling == Sampling::Repeating ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    return texture;
}

void bind_texture(int unit, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glActiveTexture(GL_TEXTURE0);
}

Result<Program> Program::build(std::string_view shared, std::string_view vertex, std::string_view fragment) {
    Program built;
    std::string logs;
    std::array<char, 2048> log{};
    for (const auto& [stage, body] : {std::pair{GL_VERTEX_SHADER, vertex}, std::pair{GL_FRAGMENT_SHADER, fragment}}) {
        const std::string source = fmt::format("#version 330 core\n{}\n{}", shared, body);
        const char* text = source.c_str();
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        logs += log.data();
        glAttachShader(built.program_, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(built.program_);
    GLint linked = 0;
    glGetProgramiv(built.program_, GL_LINK_STATUS, &linked);
    if (linked) return built;
    glGetProgramInfoLog(built.program_, log.size(), nullptr, log.data());
    return unmet(fmt::format("the graphics driver refused a shader: {}{}", logs, log.data()), "Update the driver");
}

void Program::set(const char* name, int value) const {
    glUniform1i(glGetUniformLocation(program_, name), value);
}

void Program::set(const char* name, double value) const {
    glUniform1f(glGetUniformLocation(program_, name), static_cast<float>(value));
}

void Program::set(const char* name, glm::dvec3 value) const {
    glUniform3fv(glGetUniformLocation(program_, name), 1, glm::value_ptr(glm::vec3(value)));
}

void Program::set(const char* name, glm::dvec4 value) const {
    glUniform4fv(glGetUniformLocation(program_, name), 1, glm::value_ptr(glm::vec4(value)));
}

void Program::set(const char* name, const glm::dmat4& value) const {
    glUniformMatrix4fv(glGetUniformLocation(program_, name), 1, GL_FALSE, glm::value_ptr(glm::mat4(value)));
}

} // namespace cityloom::gl
