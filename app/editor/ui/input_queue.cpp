#include "app/editor/ui/input_queue.hpp"

#include "app/editor/ui/imgui_compat.hpp"
#include "core/base/settings.hpp"

namespace cityloom::editor {
namespace {

constexpr int chord_modifiers = GLFW_MOD_CONTROL | GLFW_MOD_ALT | GLFW_MOD_SUPER;

/// The modifier that a key is, or 0.
int modifier_of(int key) {
    constexpr std::array modifiers{GLFW_MOD_SHIFT, GLFW_MOD_CONTROL, GLFW_MOD_ALT, GLFW_MOD_SUPER};
    return key >= GLFW_KEY_LEFT_SHIFT && key <= GLFW_KEY_RIGHT_SUPER ? modifiers[(key - GLFW_KEY_LEFT_SHIFT) % 4] : 0;
}

int as_printed(int key, int scancode) {
    if (key == GLFW_KEY_KP_ENTER) return GLFW_KEY_ENTER;
    const char* name = key == GLFW_KEY_UNKNOWN ? nullptr : glfwGetKeyName(key, scancode);
    return name && name[0] >= 'a' && name[0] <= 'z' ? GLFW_KEY_A + (name[0] - 'a') : key;
}

} // namespace

void InputQueue::push(GLFWwindow* window, Event event) {
    static_cast<InputQueue*>(glfwGetWindowUserPointer(window))->events_.push_back(std::move(event));
}

InputQueue::InputQueue(GLFWwindow* window) : window_(window) {
    glfwSetWindowUserPointer(window, this);
    glfwSetCursorPosCallback(window, [](GLFWwindow* w, double x, double y) { push(w, Move{glm::dvec2{x, y}}); });
    glfwSetMouseButtonCallback(window, [](GLFWwindow* w, int button, int action, int modifiers) {
        push(w, Button{button, action == GLFW_PRESS, modifiers});
    });
    glfwSetKeyCallback(window, [](GLFWwindow* w, int key, int scancode, int action, int modifiers) {
        // A held key repeats faster than slow frames can follow, and must not go on acting after it is let go.
        if (action != GLFW_REPEAT || static_cast<InputQueue*>(glfwGetWindowUserPointer(w))->empty())
            push(w, Key{key, scancode, action, modifiers});
    });
    glfwSetCharCallback(window, [](GLFWwindow* w, unsigned character) { push(w, Text{character}); });
    glfwSetScrollCallback(window, [](GLFWwindow* w, double x, double y) { push(w, Scroll{{x, y}}); });
    glfwSetDropCallback(window, [](GLFWwindow* w, int count, const char** files) {
        for (const char* file : std::span(files, count)) push(w, Drop{path_from_utf8(file)});
    });
    glfwSetWindowCloseCallback(window, [](GLFWwindow* w) {
        glfwSetWindowShouldClose(w, GLFW_FALSE);
        push(w, Close{});
    });
    glfwSetWindowRefreshCallback(window, [](GLFWwindow* w) { push(w, Redraw{}); });
    glfwSetFramebufferSizeCallback(window, [](GLFWwindow* w, int, int) { push(w, Redraw{}); });

    glm::dvec2 position{};
    glfwGetCursorPos(window, &position.x, &position.y);
    position_ = position;
}

InputQueue::Kind InputQueue::kind_of(const Event& event) const {
    if (const Key* key = std::get_if<Key>(&event)) {
        const bool only_types = key->key < GLFW_KEY_ESCAPE || modifier_of(key->key) == GLFW_MOD_SHIFT;
        return ImGui::GetIO().WantTextInput && only_types && (modifiers_ & chord_modifiers) == 0 ? Kind::Typing
                                                                                                 : Kind::Alone;
    }
    if (std::holds_alternative<Text>(event)) return Kind::Typing;
    return std::holds_alternative<Button>(event) ? Kind::Alone : Kind::Pointing;
}

void InputQueue::apply(const Key& key) {
    const bool down = key.action != GLFW_RELEASE;
    modifiers_ = down ? key.modifiers | modifier_of(key.key) : key.modifiers & ~modifier_of(key.key);
    ImGui_ImplGlfw_KeyCallback(window_, key.key, key.scancode, key.action, key.modifiers);
    if (down) {
        input_.held_keys.insert(key.key);
        input_.presses.push_back(
            {as_printed(key.key, key.scancode), key.modifiers & (chord_modifiers | GLFW_MOD_SHIFT)});
    } else {
        input_.held_keys.erase(key.key);
    }
}

const Input& InputQueue::take_frame() {
    input_ = {.held_keys = std::move(input_.held_keys)};
    for (std::optional<Kind> taking; !events_.empty(); events_.pop_front()) {
        const Kind kind = kind_of(events_.front());
        if (taking && (kind != *taking || kind == Kind::Alone)) break;
        taking = kind;
        std::visit(
            Overloaded{
                [&](const Move& move) { position_ = move.position; },
                [&](const Button& button) {
                    buttons_ = button.down ? buttons_ | 1U << button.button : buttons_ & ~(1U << button.button);
                    modifiers_ = button.modifiers;
                },
                [&](const Key& key) { apply(key); },
                [&](const Text& text) { ImGui_ImplGlfw_CharCallback(window_, text.character); },
                [&](const Scroll& scroll) { ImGui_ImplGlfw_ScrollCallback(window_, scroll.amount.x, scroll.amount.y); },
                [&](const Drop& drop) { input_.dropped_files.push_back(drop.file); },
                [&](const Close&) { input_.close_requested = true; },
                [](const Redraw&) {},
            },
            events_.front());
    }
    compat::feed_pointer(position_, buttons_, modifiers_);
    return input_;
}

} // namespace cityloom::editor
