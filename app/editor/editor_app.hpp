#pragma once

#include "core/base/files.hpp"

namespace cityloom::editor {

/// Opens the window on a project, or on the demo, and returns when it is closed.
Result<> run_editor(const std::optional<Path>& project);

} // namespace cityloom::editor
