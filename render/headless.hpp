#pragma once

#include "render/renderer.hpp"

namespace cityloom {

/// An OpenGL context that needs no display, current on this thread for as long as it lives.
class HeadlessContext {
public:
    static Result<std::unique_ptr<HeadlessContext>> create();

    HeadlessContext() = default;
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

private:
    void* display_ = nullptr;
};

/// Draws one picture in a context of its own.
Result<Image> render_image(const Scene& scene, const Camera& camera, const DrawOptions& options);

} // namespace cityloom
