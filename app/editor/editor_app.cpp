#include "app/editor/editor_app.hpp"

#include "app/bundled.hpp"
#include "app/editor/panels/commands.hpp"
#include "app/editor/panels/main_layout.hpp"
#include "app/editor/ui/widgets.hpp"
#include "app/editor/ui/window.hpp"

#include <fmt/core.h>
#include <imgui.h>

#include <atomic>
#include <chrono>

namespace cityloom::editor {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr Seconds between_chores{1};
/// ImGui lays out and hovers a frame late, so the picture settles only a few frames after the last event.
constexpr int frames_to_settle = 3;
/// It also fades in the shade behind a dialog.
constexpr Seconds dialog_fade{0.25};

std::string title_of(const Session& session) {
    const Path& file = session.document().file;
    return fmt::format("{}{} - Cityloom", file.empty() ? "Untitled" : utf8(file.filename()),
                       session.is_modified() ? "*" : "");
}

void draw_frame(Window& window, Workbench& bench, MainLayout& layout) {
    Editor& editor = bench.editor;
    bench.input = window.begin_frame(editor.preferences.interface_scale);
    bench.seconds = bench.is_animating ? std::min(ImGui::GetIO().DeltaTime, 0.25F) : 0;
    bench.is_animating = false;
    editor.update();

    if (bench.input.close_requested) bench.dialogs.quit();
    for (const Path& file : bench.input.dropped_files)
        if (!bench.dialogs.is_open()) bench.dialogs.accept_drop(file);
    run_shortcuts(bench);
    if (bench.tool->finished()) bench.choose_tool(ToolKind::Select);
    editor.timeline.advance(bench.seconds);
    bench.problems = list_problems(editor);

    layout.draw(bench);
    if (!ImGui::IsAnyItemActive()) editor.session.end_gesture();
    editor.update();
    window.end_frame();
    if (bench.pictures.end_frame() || editor.timeline.playing()) bench.is_animating = true;
    window.set_title(title_of(editor.session));
}

} // namespace

Result<> run_editor(const std::optional<Path>& project) {
    // A bad file is bad input whether or not there is a display.
    if (project) RETURN_IF_FAILED(load_document(*project));
    const auto opened = Window::open();
    RETURN_IF_FAILED(opened);
    Window& window = **opened;
    const auto renderer = Renderer::create();
    RETURN_IF_FAILED(renderer);

    std::atomic<bool> has_results = false;
    Editor editor(user_state_folder(), [&has_results] {
        has_results = true;
        Window::wake();
    });
    RETURN_IF_FAILED(editor.open(project.value_or(demo_project())));
    Workbench bench(editor, **renderer);
    MainLayout layout;
    bench.dialogs.offer_recovery();

    Clock::time_point last_chores = Clock::now();
    Clock::time_point last_news = last_chores;
    for (int frames_owed = frames_to_settle; !bench.dialogs.may_quit();) {
        const Seconds until_chores = between_chores - (Clock::now() - last_chores);
        bool has_news = window.wait_for_input(frames_owed > 0 ? 0 : until_chores.count());
        if (until_chores <= Seconds{0}) {
            has_news = editor.do_chores() || has_news;
            last_chores = Clock::now();
        }
        if (has_results.exchange(false) || has_news || bench.is_animating) {
            frames_owed = frames_to_settle;
            last_news = Clock::now();
        }
        if (frames_owed == 0) continue;
        draw_frame(window, bench, layout);
        if (!any_popup_open() || Clock::now() - last_news > dialog_fade) --frames_owed;
    }
    editor.do_chores();
    editor.session.autosaves().clear(); // what is unsaved now, the user chose to discard
    return {};
}

} // namespace cityloom::editor
