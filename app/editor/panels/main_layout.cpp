#include "app/editor/panels/main_layout.hpp"

#include "app/editor/panels/panels.hpp"
#include "app/editor/ui/widgets.hpp"

namespace cityloom::editor {
namespace {

constexpr ImGuiWindowFlags fixed = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                                   ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus |
                                   ImGuiWindowFlags_NoFocusOnAppearing;

template <class Draw>
void pane(const char* name, glm::vec2 min, glm::vec2 max, glm::vec2 padding, Draw draw, ImGuiWindowFlags flags = 0) {
    ImGui::SetNextWindowPos(to_imgui(min));
    ImGui::SetNextWindowSize(to_imgui(max - min));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, to_imgui(padding));
    const bool visible = ImGui::Begin(name, nullptr, fixed | flags);
    ImGui::PopStyleVar();
    if (visible) draw();
    ImGui::End();
}

/// The gap between two panes. Returns the pointer while it is dragged.
std::optional<glm::vec2> splitter(const char* name, glm::vec2 min, glm::vec2 max) {
    std::optional<glm::vec2> dragged;
    const auto draw = [&] {
        ImGui::InvisibleButton("grip", to_imgui(max - min));
        if (ImGui::IsItemActive()) dragged = to_glm(ImGui::GetMousePos());
        if (!ImGui::IsItemHovered() && !dragged) return;
        ImGui::SetMouseCursor(max.x - min.x < max.y - min.y ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
        ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(min), to_imgui(max), palette::accent);
    };
    pane(name, min, max, {}, draw, ImGuiWindowFlags_NoBackground);
    return dragged;
}

} // namespace

void MainLayout::draw_tabs(Workbench& bench) {
    constexpr std::array<std::string_view, 3> names{"Inspector", "Kit", "Cell"};
    int tab = static_cast<int>(bench.wants_rename ? Tab::Inspector : bench.tab);
    tab_strip(names, tab);
    bench.tab = static_cast<Tab>(tab);
    ImGui::Spacing();
    ImGui::BeginChild(std::string(names[tab]).c_str());
    switch (bench.tab) {
    case Tab::Inspector: draw_inspector(bench); break;
    case Tab::Kit: kit_.draw(bench); break;
    case Tab::Cell: cell_.draw(bench); break;
    }
    ImGui::EndChild();
}

void MainLayout::draw(Workbench& bench) {
    draw_menu_bar(bench);
    const glm::vec2 screen = to_glm(ImGui::GetIO().DisplaySize);
    const glm::vec2 padding = to_glm(ImGui::GetStyle().WindowPadding);
    const float gap = std::max(em(0.25), 4.0F);
    const auto bounded = [](float lines, double least, float most) {
        return std::floor(std::min(std::max(em(lines), em(least)), most));
    };

    const float top = ImGui::GetFrameHeight() + 1;
    const float foot = screen.y - em(1.6);
    const float left = bounded(left_, 11, screen.x * 0.25F);
    const float right = screen.x - bounded(right_, 19, screen.x * 0.4F);
    const float bottom = foot - bounded(bottom_, 6.7, screen.y * 0.45F);
    const float problems = right - bounded(problems_, 10, std::max(right * 0.5F - em(8), em(10)));
    const float toolbar = top + ImGui::GetFrameHeight() + 2 * em(0.35);

    pane("scene", {0, top}, {left, bottom - gap}, padding, [&] { draw_scene_panel(bench); });
    pane("toolbar", {left + gap, top}, {right - gap, toolbar}, {padding.x, em(0.35)}, [&] { draw_toolbar(bench); });
    pane("tabs", {right, top}, {screen.x, foot - 1}, {padding.x, em(0.35)}, [&] { draw_tabs(bench); });
    pane("timeline", {0, bottom}, {problems - gap, foot - 1}, padding, [&] { draw_timeline(bench); });
    pane("problems", {problems, bottom}, {right - gap, foot - 1}, {padding.x, em(0.2)}, [&] { draw_problems(bench); });
    pane("viewport", {left + gap, toolbar}, {right - gap, bottom - gap}, {}, [&] { viewport_.draw(bench); });
    pane("status", {0, foot}, screen, {padding.x, em(0.3)}, [&] { draw_status_bar(bench); });

    const float line = ImGui::GetFontSize();
    if (const auto to = splitter("left edge", {left, top}, {left + gap, bottom - gap})) left_ = to->x / line;
    if (const auto to = splitter("right edge", {right - gap, top}, {right, foot})) right_ = (screen.x - to->x) / line;
    if (const auto to = splitter("bottom edge", {0, bottom - gap}, {right - gap, bottom}))
        bottom_ = (foot - to->y) / line;
    if (const auto to = splitter("problems edge", {problems - gap, bottom}, {problems, foot}))
        problems_ = (right - to->x) / line;

    draw_help_sheet(bench);
    bench.dialogs.draw(bench.input);
}

} // namespace cityloom::editor
