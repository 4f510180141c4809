#pragma once

#include "app/editor/state/editor.hpp"

namespace cityloom::editor {

enum class Severity : std::uint8_t { Error, Warning, Note };

struct Problem {
    Severity severity = Severity::Error;
    std::string text{};
    int district = 0;
    std::string setting{}; ///< The key path inside the district, such as "maze.loops".
    std::optional<Cell> cell{};
    std::optional<int> prototype{};
};

/// The gravest first.
std::vector<Problem> list_problems(const Editor& editor);

/// Selects the district, cell and prototype that a problem is about, and brings the cell into view.
void select_cause(Editor& editor, const Problem& problem);

} // namespace cityloom::editor
