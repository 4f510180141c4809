#pragma once

#include "render/gl_objects.hpp"

namespace cityloom {

/// An off-screen picture, anti-aliased by multisampling.
class RenderTarget {
public:
    /// Makes it the place that is drawn to, at this size.
    void begin(glm::ivec2 size);
    /// Makes what was drawn available as the texture.
    void end() const;

    /// Its first row is the picture's bottom.
    GLuint texture() const { return resolved_colour_; }
    Image read() const;

private:
    void allocate();

    glm::ivec2 size_{0};
    gl::Framebuffer drawn_;
    gl::Renderbuffer drawn_colour_;
    gl::Renderbuffer drawn_depth_;
    gl::Framebuffer resolved_;
    gl::Texture resolved_colour_;
};

} // namespace cityloom
