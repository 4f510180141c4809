#pragma once

// All that differs between Dear ImGui 1.86, which Debian 12 has, and 1.92.

#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <glm/vec2.hpp>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <bit>
#include <cstdint>
#include <type_traits>

namespace cityloom::editor::compat {

template <class Id = ImTextureID>
Id texture_id(GLuint texture) {
    if constexpr (std::is_pointer_v<Id>)
        return std::bit_cast<Id>(std::uintptr_t{texture});
    else
        return texture;
}

/// Call after changing the font atlas, between frames.
inline void fonts_changed() {
#if IMGUI_VERSION_NUM < 19200
    ImGui_ImplOpenGL3_DestroyDeviceObjects();
    ImGui_ImplOpenGL3_CreateDeviceObjects();
#endif
}

inline void set_font_size([[maybe_unused]] float pixels) {
#if IMGUI_VERSION_NUM >= 19200
    ImGui::GetStyle().FontSizeBase = pixels;
#endif
}

/// Overrides what the backend polled with the state that the events have led to. Call after its NewFrame.
inline void feed_pointer(glm::vec2 position, unsigned buttons, int modifiers) {
    ImGuiIO& io = ImGui::GetIO();
    const auto held = [modifiers](int modifier) { return (modifiers & modifier) != 0; };
#if IMGUI_VERSION_NUM < 18700
    io.MousePos = {position.x, position.y};
    for (int button = 0; button < 3; ++button) io.MouseDown[button] = (buttons >> button & 1) != 0;
    io.KeyCtrl = held(GLFW_MOD_CONTROL);
    io.KeyShift = held(GLFW_MOD_SHIFT);
    io.KeyAlt = held(GLFW_MOD_ALT);
    io.KeySuper = held(GLFW_MOD_SUPER);
#else
    io.ConfigInputTrickleEventQueue = false; // the window has spread the events over frames already
    io.AddMousePosEvent(position.x, position.y);
    for (int button = 0; button < 3; ++button) io.AddMouseButtonEvent(button, (buttons >> button & 1) != 0);
#if IMGUI_VERSION_NUM < 18900
    constexpr ImGuiKey keys[] = {ImGuiKey_ModCtrl, ImGuiKey_ModShift, ImGuiKey_ModAlt, ImGuiKey_ModSuper};
#else
    constexpr ImGuiKey keys[] = {ImGuiMod_Ctrl, ImGuiMod_Shift, ImGuiMod_Alt, ImGuiMod_Super};
#endif
    io.AddKeyEvent(keys[0], held(GLFW_MOD_CONTROL));
    io.AddKeyEvent(keys[1], held(GLFW_MOD_SHIFT));
    io.AddKeyEvent(keys[2], held(GLFW_MOD_ALT));
    io.AddKeyEvent(keys[3], held(GLFW_MOD_SUPER));
#endif
}

} // namespace cityloom::editor::compat
