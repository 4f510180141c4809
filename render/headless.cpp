#include "render/headless.hpp"

#include <EGL/egl.h>
#include <EGL/eglext.h>

namespace cityloom {

Result<std::unique_ptr<HeadlessContext>> HeadlessContext::create() {
    auto headless = std::make_unique<HeadlessContext>();
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    const std::array<EGLint, 7> version{
        EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    if (eglInitialize(display, nullptr, nullptr)) headless->display_ = display;
    EGLContext context = headless->display_ && eglBindAPI(EGL_OPENGL_API)
                             ? eglCreateContext(display, nullptr, nullptr, version.data())
                             : nullptr;
    if (!context || !eglMakeCurrent(display, nullptr, nullptr, context) || !gladLoadGL(eglGetProcAddress))
        return unmet("no OpenGL 3.3 context could be made without a display",
                     "Install Mesa's EGL driver: on Debian and Ubuntu, libegl-mesa0 and libgl1-mesa-dri");
    return headless;
}

HeadlessContext::~HeadlessContext() {
    if (!display_) return;
    eglMakeCurrent(display_, nullptr, nullptr, nullptr);
    eglTerminate(display_);
}

Result<Image> render_image(const Scene& scene, const Camera& camera, const DrawOptions& options) {
    const auto context = HeadlessContext::create();
    RETURN_IF_FAILED(context);
    const auto renderer = Renderer::create();
    RETURN_IF_FAILED(renderer);
    RenderTarget target;
    (*renderer)->draw(scene, camera, options, target);
    Image image = target.read();
    if (glGetError() != GL_NO_ERROR)
        return unmet("the graphics driver could not draw the image", "Ask for a smaller size");
    return image;
}

} // namespace cityloom
