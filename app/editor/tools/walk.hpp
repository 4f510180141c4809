#pragma once

#include "app/editor/state/editor.hpp"

// The first-person view.
namespace cityloom::editor {

/// Stands the camera in the selected cell, or at Start facing along the route. Returns false if there is no street.
bool begin_walk(Editor& editor);

/// Moves by `metres` to the right and ahead, sliding along walls and stopping at barriers.
void walk(Editor& editor, glm::dvec2 metres);

} // namespace cityloom::editor
