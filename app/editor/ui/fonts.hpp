#pragma once

#include <string_view>

// The bytes of the font files, embedded by cmake/embed.cmake.
namespace cityloom::editor::fonts {

std::string_view text();
std::string_view heading();
std::string_view icons();

} // namespace cityloom::editor::fonts
