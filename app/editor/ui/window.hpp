#pragma once

#include "app/editor/ui/input_queue.hpp"

#include <memory>

namespace cityloom::editor {

/// The program's one window, with its OpenGL and ImGui contexts.
class Window {
public:
    static Result<std::unique_ptr<Window>> open();

    explicit Window(GLFWwindow* window);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Takes in new events, sleeping for up to `seconds` if there are none. Returns whether any are waiting.
    bool wait_for_input(double seconds);
    /// Ends a wait. Any thread may call it.
    static void wake();

    const Input& begin_frame(double interface_scale);
    void end_frame();
    void set_title(const std::string& title);

private:
    GLFWwindow* window_;
    InputQueue input_;
    float scale_ = 0;
    std::string title_;
};

} // namespace cityloom::editor
