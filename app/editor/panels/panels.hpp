#pragma once

#include "app/editor/panels/workbench.hpp"

// The panels that keep no state of their own. Each fills the current ImGui window.
namespace cityloom::editor {

void draw_menu_bar(Workbench& bench);
void draw_help_sheet(Workbench& bench);
void draw_scene_panel(Workbench& bench);
void draw_toolbar(Workbench& bench);
void draw_inspector(Workbench& bench);
void draw_timeline(Workbench& bench);
void draw_problems(Workbench& bench);
void draw_status_bar(Workbench& bench);

/// The icon and the colour of a problem.
std::pair<const char*, std::uint32_t> look_of(Severity severity);

} // namespace cityloom::editor
