#include "render/render_target.hpp"

namespace cityloom {

void RenderTarget::allocate() {
    constexpr int most_multisampled_pixels = 4096 * 4096;
    const int samples = size_.x * size_.y <= most_multisampled_pixels ? 4 : 0;
    const auto attach = [&](GLuint buffer, GLenum format, GLenum point) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size_.x, size_.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, point, GL_RENDERBUFFER, buffer);
    };
    glBindFramebuffer(GL_FRAMEBUFFER, drawn_);
    attach(drawn_colour_, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(drawn_depth_, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);

    gl::bind_texture(0, resolved_colour_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size_.x, size_.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glBindFramebuffer(GL_FRAMEBUFFER, resolved_);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, resolved_colour_, 0);
}

void RenderTarget::begin(glm::ivec2 size) {
    if (std::exchange(size_, size) != size) allocate();
    glBindFramebuffer(GL_FRAMEBUFFER, drawn_);
    glViewport(0, 0, size.x, size.y);
}

void RenderTarget::end() const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, drawn_);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved_);
    glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

Image RenderTarget::read() const {
    Image image = Image::blank(size_.x, size_.y);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, resolved_);
    glReadPixels(0, 0, size_.x, size_.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    for (int y = 0; y < size_.y / 2; ++y)
        std::swap_ranges(&image.at(0, y), &image.at(0, y) + size_.x, &image.at(0, size_.y - 1 - y));
    return image;
}

} // namespace cityloom
