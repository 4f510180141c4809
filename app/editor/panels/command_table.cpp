#include "app/editor/panels/commands.hpp"
#include "app/editor/tools/walk.hpp"
#include "app/editor/ui/icons.hpp"
#include "app/editor/ui/imgui_compat.hpp"
#include "core/project/edits.hpp"

namespace cityloom::editor {
namespace {

constexpr int ctrl = GLFW_MOD_CONTROL;
constexpr int shift = GLFW_MOD_SHIFT;

using Commands = std::vector<Command>;

bool always(const Workbench&) {
    return true;
}

bool has_district(const Workbench& bench) {
    return bench.editor.selected() != nullptr;
}

bool has_run(const Workbench& bench) {
    return bench.editor.timeline.details() != nullptr;
}

Command after_gap(Command command) {
    command.starts_group = true;
    return command;
}

void duplicate(Workbench& bench) {
    int copy = 0;
    const bool done = bench.editor.edit("Duplicate a district", [&](Document& document) -> Result<> {
        copy = duplicate_district(document, *bench.editor.selection.district);
        return {};
    });
    if (!done) return;
    bench.editor.select(copy);
    bench.editor.frame_all();
}

void remove(Workbench& bench) {
    bench.editor.edit("Delete a district", [&](Document& document) -> Result<> {
        remove_district(document, *bench.editor.selection.district);
        return {};
    });
}

/// The selected cell's tile: the one at the debugger's position if that is in use.
std::optional<Pin> pin_of_selected_tile(const Editor& editor) {
    const Timeline& timeline = editor.timeline;
    if (!timeline.playback() || !editor.selection.cell) return std::nullopt;
    const District& district = *timeline.details()->district;
    const Cell cell = *editor.selection.cell;
    if (!district.grid.contains(cell) || timeline.playback()->option_count(cell) != 1) return std::nullopt;
    return pin_for(cell, *district.table, timeline.playback()->options(cell).members()[0]);
}

void toggle_walk(Workbench& bench) {
    Camera& camera = bench.editor.camera;
    if (camera.kind == ViewKind::Walk) {
        camera = bench.before_walk.value_or(Camera{});
        return;
    }
    bench.before_walk = camera;
    if (!begin_walk(bench.editor))
        bench.editor.notice = {"There is no street to walk in. Select a district that has some.", true};
}

void toggle_top_view(Workbench& bench) {
    if (bench.editor.camera.kind == ViewKind::Walk) toggle_walk(bench);
    const Camera& camera = bench.editor.camera;
    bench.editor.set_view(camera.kind == ViewKind::Top ? ViewKind::Orbit : ViewKind::Top, camera.size);
}

void scale_interface(Workbench& bench, double change) {
    double& scale = bench.editor.preferences.interface_scale;
    scale = std::clamp(scale + change, 0.75, 3.0);
}

Commands file_commands() {
    return {
        {Menu::File, "New", {GLFW_KEY_N, ctrl}, "", [](Workbench& b) { b.dialogs.start_new(); }},
        {Menu::File, "Open…", {GLFW_KEY_O, ctrl}, "", [](Workbench& b) { b.dialogs.open(); }},
        after_gap({Menu::File, "Save", {GLFW_KEY_S, ctrl}, "", [](Workbench& b) { b.dialogs.save(); }}),
        {Menu::File, "Save as…", {GLFW_KEY_S, ctrl | shift}, "", [](Workbench& b) { b.dialogs.save_as(); }},
        {Menu::File, "Export layout…", {GLFW_KEY_E, ctrl}, "", [](Workbench& b) { b.dialogs.export_layout(); }},
        after_gap({Menu::File, "Quit", {GLFW_KEY_Q, ctrl}, "", [](Workbench& b) { b.dialogs.quit(); }}),
    };
}

Commands edit_commands() {
    return {
        {Menu::Edit,
         "Undo",
         {GLFW_KEY_Z, ctrl},
         "",
         [](Workbench& b) { b.editor.session.undo(); },
         [](const Workbench& b) { return !b.editor.session.history().undo_label().empty(); }},
        {Menu::Edit,
         "Redo",
         {GLFW_KEY_Z, ctrl | shift},
         "",
         [](Workbench& b) { b.editor.session.redo(); },
         [](const Workbench& b) { return !b.editor.session.history().redo_label().empty(); }},
        after_gap({Menu::Edit, "Duplicate district", {GLFW_KEY_D, ctrl}, icon::duplicate, duplicate, has_district}),
        {Menu::Edit, "Rename district", {GLFW_KEY_F2}, "", [](Workbench& b) { b.wants_rename = true; }, has_district},
        {Menu::Edit, "Delete district", {GLFW_KEY_DELETE, ctrl}, icon::trash, remove, has_district},
        after_gap({Menu::Edit,
                   "Pin the selected tile",
                   {GLFW_KEY_P},
                   icon::pin,
                   [](Workbench& b) {
                       const Pin pin = *pin_of_selected_tile(b.editor);
                       b.editor.edit_selected("Pin a tile",
                                              [&](DistrictEntry& district) { set_pin(district.settings, pin); });
                   },
                   [](const Workbench& b) { return pin_of_selected_tile(b.editor).has_value(); }}),
    };
}

Commands tool_commands() {
    const auto tool = [](ToolKind kind, std::string_view label, const char* glyph) {
        return Command{Menu::Tools,
                       label,
                       {GLFW_KEY_1 + static_cast<int>(kind)},
                       glyph,
                       [kind](Workbench& b) { b.choose_tool(kind); },
                       always,
                       [kind](const Workbench& b) { return b.tool_kind == kind; }};
    };
    return {
        tool(ToolKind::Select, "Select", icon::select),
        tool(ToolKind::Outline, "Draw a district", icon::outline),
        tool(ToolKind::Hole, "Cut a hole", icon::hole),
        tool(ToolKind::Start, "Place Start", icon::start),
        tool(ToolKind::Finish, "Place Finish", icon::finish),
        tool(ToolKind::Pin, "Pin tiles", icon::pin),
        tool(ToolKind::Ruler, "Ruler", icon::ruler),
        after_gap({Menu::Tools,
                   "Snap to grid",
                   {GLFW_KEY_G},
                   icon::snap,
                   [](Workbench& b) { b.editor.preferences.snap = !b.editor.preferences.snap; },
                   always,
                   [](const Workbench& b) { return b.editor.preferences.snap; }}),
    };
}

Commands view_commands() {
    const auto overlay = [](Overlay shown, std::string_view label, KeyPress key) {
        return Command{Menu::View,
                       label,
                       key,
                       "",
                       [shown](Workbench& b) { b.editor.overlay = b.editor.overlay == shown ? Overlay::None : shown; },
                       always,
                       [shown](const Workbench& b) { return b.editor.overlay == shown; }};
    };
    return {
        {Menu::View,
         "Frame the selection",
         {GLFW_KEY_F},
         icon::frame,
         [](Workbench& b) { b.editor.frame_selection(); }},
        {Menu::View, "Frame everything", {GLFW_KEY_F, shift}, "", [](Workbench& b) { b.editor.frame_all(); }},
        {Menu::View,
         "Top view",
         {GLFW_KEY_T},
         icon::top_view,
         toggle_top_view,
         always,
         [](const Workbench& b) { return b.editor.camera.kind == ViewKind::Top; }},
        {Menu::View,
         "Walk the streets",
         {GLFW_KEY_V},
         icon::walk,
         toggle_walk,
         always,
         [](const Workbench& b) { return b.editor.camera.kind == ViewKind::Walk; }},
        after_gap(overlay(Overlay::Roles, "Roles", {GLFW_KEY_O})),
        overlay(Overlay::Order, "Order of collapse", {GLFW_KEY_O, shift}),
        {Menu::View,
         "Human figure",
         {GLFW_KEY_H},
         icon::figure,
         [](Workbench& b) { b.editor.shows_figure = !b.editor.shows_figure; },
         always,
         [](const Workbench& b) { return b.editor.shows_figure; }},
        {Menu::View, "Picture to trace…", {}, icon::picture, [](Workbench& b) { b.dialogs.choose_reference(); }},
        after_gap({Menu::View,
                   "Larger interface",
                   {GLFW_KEY_EQUAL, ctrl},
                   "",
                   [](Workbench& b) { scale_interface(b, 0.25); }}),
        {Menu::View, "Smaller interface", {GLFW_KEY_MINUS, ctrl}, "", [](Workbench& b) { scale_interface(b, -0.25); }},
    };
}

Commands generate_commands() {
    const auto show = [](Showing what, std::string_view label, int key) {
        return Command{Menu::Generate,
                       label,
                       {key},
                       "",
                       [what](Workbench& b) { b.editor.show(what); },
                       always,
                       [what](const Workbench& b) { return b.editor.showing() == what; }};
    };
    return {
        show(Showing::City, "Generate", GLFW_KEY_F5),
        show(Showing::Mockup, "Mockup", GLFW_KEY_F6),
        show(Showing::Nothing, "Clear", GLFW_KEY_F7),
        after_gap({Menu::Generate,
                   "Reroll the seed",
                   {GLFW_KEY_R},
                   icon::reroll,
                   [](Workbench& b) { b.editor.set_seed(draw_seed()); }}),
        {Menu::Generate,
         "Previous seed",
         {GLFW_KEY_COMMA},
         icon::previous,
         [](Workbench& b) { b.editor.set_seed(b.editor.seed() - 1); },
         [](const Workbench& b) { return b.editor.seed() > 1; }},
        {Menu::Generate,
         "Next seed",
         {GLFW_KEY_PERIOD},
         icon::next,
         [](Workbench& b) { b.editor.set_seed(b.editor.seed() + 1); },
         [](const Workbench& b) { return b.editor.seed() < std::numeric_limits<Seed>::max(); }},
        {Menu::Generate,
         "Keep the drawn seed",
         {},
         icon::keep,
         [](Workbench& b) { b.editor.set_seed(b.editor.seed()); },
         [](const Workbench& b) { return b.editor.document().project.seed == 0; }},
    };
}

Commands debug_commands() {
    const auto step = [](int direction, Grain grain, std::string_view label, const char* glyph) {
        return Command{Menu::Debug,
                       label,
                       {direction > 0 ? GLFW_KEY_RIGHT : GLFW_KEY_LEFT, grain == Grain::Fine ? shift : 0},
                       glyph,
                       [direction, grain](Workbench& b) { b.editor.timeline.step(direction, grain); },
                       has_run};
    };
    return {
        {Menu::Debug,
         "Play or pause",
         {GLFW_KEY_SPACE},
         icon::play,
         [](Workbench& b) { b.editor.timeline.toggle_play(); },
         has_run,
         [](const Workbench& b) { return b.editor.timeline.playing(); }},
        step(1, Grain::Coarse, "Next collapse", icon::forward),
        step(-1, Grain::Coarse, "Previous collapse", icon::back),
        step(1, Grain::Fine, "One step on", icon::forward_fine),
        step(-1, Grain::Fine, "One step back", icon::back_fine),
        after_gap({Menu::Debug,
                   "To the start",
                   {GLFW_KEY_HOME},
                   icon::to_start,
                   [](Workbench& b) { b.editor.timeline.seek(0); },
                   has_run}),
        {Menu::Debug,
         "To the end",
         {GLFW_KEY_END},
         icon::to_end,
         [](Workbench& b) { b.editor.timeline.seek(b.editor.timeline.length()); },
         has_run},
        {Menu::Debug,
         "Next contradiction",
         {GLFW_KEY_C},
         icon::contradiction,
         [](Workbench& b) {
             if (!b.editor.timeline.next_contradiction()) b.editor.notice = {"There is no contradiction from here on."};
         },
         has_run},
        {Menu::Help, "Keys and mouse", {GLFW_KEY_F1}, "", [](Workbench& b) { b.shows_help = true; }},
    };
}

} // namespace

const std::vector<Command>& all_commands() {
    static const Commands commands = [] {
        Commands all;
        for (const auto group :
             {file_commands, edit_commands, tool_commands, view_commands, generate_commands, debug_commands})
            std::ranges::move(group(), std::back_inserter(all));
        return all;
    }();
    return commands;
}

} // namespace cityloom::editor
