#include "app/editor/panels/viewport.hpp"

#include "app/editor/tools/walk.hpp"
#include "app/editor/ui/imgui_compat.hpp"
#include "app/editor/ui/sketch_painter.hpp"
#include "app/editor/ui/widgets.hpp"

#include <glm/geometric.hpp>

#include <utility>

namespace cityloom::editor {
namespace {

constexpr double degrees_a_pixel = 0.3;

/// A trackpad's two fingers scroll both ways, so with a modifier they do all that the other buttons do.
void follow_wheel(Camera& camera, glm::dvec2 pixel) {
    const ImGuiIO& io = ImGui::GetIO();
    const glm::dvec2 wheel{io.MouseWheelH, io.MouseWheel};
    if (wheel == glm::dvec2(0)) return;
    if (io.KeyAlt || camera.kind == ViewKind::Walk)
        camera.turn(wheel * glm::dvec2{-6, 6});
    else if (io.KeyShift)
        camera.pan(camera.size / 2.0, camera.size / 2.0 + wheel * 40.0);
    else
        camera.zoom(std::pow(0.85, wheel.y), pixel);
}

void follow_walking_keys(Workbench& bench) {
    constexpr double running = 10;
    constexpr double degrees_a_second = 110;
    const ImGuiIO& io = ImGui::GetIO();
    if (io.WantTextInput || io.KeyCtrl || any_popup_open()) return;
    const auto held = [&](int key) { return bench.input.held_keys.contains(key) ? 1.0 : 0.0; };
    const glm::dvec2 way{held(GLFW_KEY_D) - held(GLFW_KEY_A), std::max(held(GLFW_KEY_W), held(GLFW_KEY_UP)) -
                                                                  std::max(held(GLFW_KEY_S), held(GLFW_KEY_DOWN))};
    const double turn = held(GLFW_KEY_LEFT) - held(GLFW_KEY_RIGHT);
    if (way == glm::dvec2(0) && turn == 0) return;
    bench.editor.camera.turn({turn * degrees_a_second * bench.seconds, 0});
    walk(bench.editor, way / std::max(glm::length(way), 1.0) * bench.editor.preferences.walking_speed *
                           (io.KeyShift ? running : 1) * bench.seconds);
    bench.is_animating = true;
}

} // namespace

void Viewport::follow_buttons(Workbench& bench, const Pointer& pointer) {
    Editor& editor = bench.editor;
    Camera& camera = editor.camera;
    const bool walking = camera.kind == ViewKind::Walk;
    const glm::dvec2 before = std::exchange(last_pixel_, pointer.pixel);
    for (int button = 0; button < 3 && !press_ && ImGui::IsItemHovered(); ++button) {
        if (!ImGui::IsMouseClicked(button)) continue;
        const bool offers = button == ImGuiMouseButton_Left && !ImGui::GetIO().KeyAlt && !walking;
        press_ = Press{button, pointer, offers && bench.tool->press(editor, pointer)};
        return;
    }
    if (!press_) return;

    const bool had_moved = press_->has_moved;
    press_->has_moved = had_moved || glm::distance(pointer.pixel, press_->at.pixel) > pointer.reach / 2;
    const glm::dvec2 from = had_moved ? before : press_->at.pixel;
    if (press_->is_tools)
        bench.tool->drag(editor, pointer);
    else if (press_->has_moved && (walking || press_->button == ImGuiMouseButton_Right || ImGui::GetIO().KeyAlt))
        camera.turn((pointer.pixel - from) * glm::dvec2{-degrees_a_pixel, degrees_a_pixel});
    else if (press_->has_moved)
        camera.pan(from, pointer.pixel);
    if (ImGui::IsMouseDown(press_->button)) return;

    const Press done = *std::exchange(press_, std::nullopt);
    const std::optional<Cell> cell = editor.selection.cell;
    if (done.is_tools)
        bench.tool->release(editor);
    else if (!done.has_moved && !walking && done.button == ImGuiMouseButton_Left)
        bench.tool->click(editor, done.at);
    else if (!done.has_moved && !walking && done.button == ImGuiMouseButton_Right)
        bench.tool->secondary_click(editor, done.at);
    if (editor.selection.cell && editor.selection.cell != cell) bench.tab = Tab::Cell;
}

// Where a full picture is too slow to follow the mouse, changes that come thick and fast get a draft, and the full
// picture follows once they pause.
void Viewport::render(Workbench& bench) {
    constexpr double slow_seconds = 0.07;
    constexpr double pause_seconds = 0.25;
    builder_.update(bench.editor);
    Camera camera = bench.editor.camera;
    camera.size *= ImGui::GetIO().DisplayFramebufferScale.x;
    DrawOptions options = builder_.options();
    const std::tuple wanted{builder_.fingerprint(), camera, options};
    const bool changed = std::exchange(drawn_, wanted) != wanted;
    const double began = glfwGetTime();
    const bool is_busy = began - changed_at_ < pause_seconds;

    if (changed || (is_draft_ && !is_busy)) {
        is_draft_ = is_busy && full_seconds_ > slow_seconds;
        if (is_draft_) {
            camera.size = glm::ceil(camera.size / 2.0);
            options.shadows = false;
            options.triangle_budget = 100'000;
        }
        bench.renderer.draw(builder_.scene(), camera, options, target_);
        bench.renderer.end_frame();
        glFinish();
        if (!is_draft_) full_seconds_ = glfwGetTime() - began;
        if (changed) changed_at_ = glfwGetTime();
    }
    if (is_draft_) bench.is_animating = true;
}

void Viewport::draw(Workbench& bench) {
    Editor& editor = bench.editor;
    const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
    const glm::vec2 size = glm::max(to_glm(ImGui::GetContentRegionAvail()), 16.0F);
    editor.set_view(editor.camera.kind, size);

    ImGui::InvisibleButton("picture", to_imgui(size),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    const bool hovered = ImGui::IsItemHovered();
    const Pointer pointer{to_glm(ImGui::GetMousePos()) - corner, ImGui::GetIO().KeyShift, em(0.8)};
    follow_buttons(bench, pointer);
    if (hovered) follow_wheel(editor.camera, pointer.pixel);
    if (editor.camera.kind == ViewKind::Walk) follow_walking_keys(bench);
    editor.update();

    render(bench);
    draw_picture(target_, corner, size);
    if (editor.camera.kind != ViewKind::Walk) {
        Sketch sketch;
        sketch_city(editor, sketch);
        const bool moves_camera = press_ && press_->has_moved && !press_->is_tools;
        bench.tool->sketch(editor, hovered && !moves_camera ? std::optional(pointer) : std::nullopt, sketch);
        paint(sketch, editor.camera, corner);
    }
    draw_captions(bench, builder_.legend(), corner, size);
}

} // namespace cityloom::editor
