#pragma once

#include "app/editor/panels/workbench.hpp"

// Each command is declared once, for its menu item, its button, its shortcut and the help sheet.
namespace cityloom::editor {

enum class Menu : std::uint8_t { File, Edit, Tools, View, Generate, Debug, Help };
inline constexpr std::array menu_names{"File", "Edit", "Tools", "View", "Generate", "Debug", "Help"};

struct Command {
    Menu menu = Menu::File;
    std::string_view label{};
    KeyPress shortcut{};
    const char* icon = "";
    std::function<void(Workbench&)> run{};
    std::function<bool(const Workbench&)> enabled = [](const Workbench&) { return true; };
    std::function<bool(const Workbench&)> checked = [](const Workbench&) { return false; };
    bool starts_group = false;
};

const std::vector<Command>& all_commands();
const Command& command_called(std::string_view label);

/// "Ctrl+Shift+S", or nothing.
std::string shortcut_text(KeyPress shortcut);
/// As a gesture of its own, if it is enabled.
void run(const Command& command, Workbench& bench);
void run_shortcuts(Workbench& bench);

/// Icon buttons, in a row.
void command_buttons(Workbench& bench, std::initializer_list<std::string_view> labels);

} // namespace cityloom::editor
