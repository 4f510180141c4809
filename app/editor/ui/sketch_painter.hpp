#pragma once

#include "app/editor/tools/sketch.hpp"

namespace cityloom::editor {

/// Draws into the current window, over a picture whose top left is at `corner`.
void paint(const Sketch& sketch, const Camera& camera, glm::vec2 corner);

/// Text on a dark pill, centred.
void draw_label(std::string_view words, glm::vec2 centre, std::uint32_t colour);

} // namespace cityloom::editor
