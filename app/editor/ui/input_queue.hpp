#pragma once

#include "core/base/files.hpp"

#include <glm/vec2.hpp>

#include <deque>
#include <set>
#include <variant>
#include <vector>

struct GLFWwindow;

namespace cityloom::editor {

/// GLFW's key and modifier codes. A letter is the one printed on the key, whatever the layout.
struct KeyPress {
    int key = 0;
    int modifiers = 0;

    friend bool operator==(const KeyPress&, const KeyPress&) = default;
};

/// What a frame gets beside ImGui's own state.
struct Input {
    std::vector<KeyPress> presses{};
    std::set<int> held_keys{}; ///< By position, so that WASD stays where it is.
    std::vector<Path> dropped_files{};
    bool close_requested = false;

    bool pressed(int key, int modifiers = 0) const { return std::ranges::count(presses, KeyPress{key, modifiers}) > 0; }
};

/// Keeps every event from GLFW's callbacks, and hands them on no faster than an immediate-mode interface can see
/// them: so no click or shortcut is lost or reordered, however slow a frame is.
class InputQueue {
public:
    explicit InputQueue(GLFWwindow* window);
    InputQueue(const InputQueue&) = delete;
    InputQueue& operator=(const InputQueue&) = delete;
    ~InputQueue() = default;

    bool empty() const { return events_.empty(); }
    /// Gives ImGui one frame's worth. Call between the backend's NewFrame and ImGui's.
    const Input& take_frame();

private:
    struct Move {
        glm::vec2 position;
    };
    struct Button {
        int button;
        bool down;
        int modifiers;
    };
    struct Key {
        int key;
        int scancode;
        int action;
        int modifiers;
    };
    struct Text {
        unsigned character;
    };
    struct Scroll {
        glm::dvec2 amount;
    };
    struct Drop {
        Path file;
    };
    struct Close {};
    struct Redraw {};
    using Event = std::variant<Move, Button, Key, Text, Scroll, Drop, Close, Redraw>;

    /// Events of one kind can share a frame; those of kind Alone cannot.
    enum class Kind : std::uint8_t { Pointing, Typing, Alone };

    static void push(GLFWwindow* window, Event event);
    Kind kind_of(const Event& event) const;
    void apply(const Key& key);

    GLFWwindow* window_;
    std::deque<Event> events_;
    Input input_;
    glm::vec2 position_{-1e6F};
    unsigned buttons_ = 0;
    int modifiers_ = 0;
};

} // namespace cityloom::editor
