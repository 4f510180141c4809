#include "app/editor/ui/window.hpp"

#include "app/editor/ui/imgui_compat.hpp"
#include "app/editor/ui/theme.hpp"

#include <utility>

namespace cityloom::editor {
namespace {

Error no_window() {
    const char* reason = nullptr;
    glfwGetError(&reason);
    Error error =
        unmet(std::string("the editor's window cannot be opened: ") + (reason ? reason : "OpenGL did not load"),
              "It needs a display with OpenGL 3.3; the commands generate, render and check need none");
    glfwTerminate();
    return error;
}

} // namespace

Result<std::unique_ptr<Window>> Window::open() {
    if (!glfwInit()) return no_window();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_MAXIMIZED, GLFW_TRUE);
    glm::ivec2 size{1280, 720};
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor())
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &size.x, &size.y);
    GLFWwindow* window = glfwCreateWindow(size.x, size.y, "Cityloom", nullptr, nullptr);
    if (!window) return no_window();
    glfwMakeContextCurrent(window);
    if (!gladLoadGL(glfwGetProcAddress)) return no_window();
    return std::make_unique<Window>(window);
}

Window::Window(GLFWwindow* window) : window_(window), input_(window) {
    glfwSetWindowSizeLimits(window, 900, 560, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwSwapInterval(1);
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigInputTextCursorBlink = false; // blinking would keep an idle window drawing
    io.ConfigDragClickToInputText = true;
    ImGui_ImplGlfw_InitForOpenGL(window, false);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

Window::~Window() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
    glfwDestroyWindow(window_);
    glfwTerminate();
}

bool Window::wait_for_input(double seconds) {
    if (seconds > 0 && input_.empty())
        glfwWaitEventsTimeout(seconds);
    else
        glfwPollEvents();
    return !input_.empty();
}

void Window::wake() {
    glfwPostEmptyEvent();
}

const Input& Window::begin_frame(double interface_scale) {
    float content_scale = 1;
    glm::ivec2 points{};
    glm::ivec2 pixels{};
    glfwGetWindowContentScale(window_, &content_scale, nullptr);
    glfwGetWindowSize(window_, &points.x, &points.y);
    glfwGetFramebufferSize(window_, &pixels.x, &pixels.y);
    // Where the system scales the window's coordinates itself, that share of the scale is done.
    const double done = points.x > 0 && pixels.x > 0 ? 1.0 * pixels.x / points.x : 1;
    const auto scale = static_cast<float>(interface_scale * content_scale / done);
    if (scale != scale_ && !ImGui::IsAnyMouseDown()) { // not under the slider that is setting it
        scale_ = scale;
        apply_theme(scale);
    }

    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    const Input& input = input_.take_frame();
    ImGui::NewFrame();
    return input;
}

void Window::end_frame() {
    ImGui::Render();
    glm::ivec2 pixels{};
    glfwGetFramebufferSize(window_, &pixels.x, &pixels.y);
    glViewport(0, 0, pixels.x, pixels.y);
    const ImVec4 gap = ImGui::ColorConvertU32ToFloat4(palette::gap);
    glClearColor(gap.x, gap.y, gap.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(window_);
}

void Window::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title) glfwSetWindowTitle(window_, title.c_str());
}

} // namespace cityloom::editor
