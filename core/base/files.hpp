#pragma once

#include "core/base/error.hpp"

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace cityloom {

using Path = std::filesystem::path;

Path path_from_utf8(std::string_view text);
/// With forward slashes on every system.
std::string utf8(const Path& path);
/// Relative to the working folder if it lies inside it, for messages.
std::string shown_path(const Path& path);
/// Absolute, with links and dots resolved, so that two spellings of one file compare equal.
Path full_path(const Path& path);
/// The file that a path written inside `holder` means. Backslashes count as separators.
Path resolve_path(std::string_view written, const Path& holder);
/// The inverse of resolve_path.
std::string relative_path(const Path& target, const Path& holder);
bool is_file(const Path& path);

Result<std::string> read_file(const Path& path);
Result<> make_folder(const Path& path);

using WriteBytes = std::function<void(std::string_view)>;

/// Writes a file whole or not at all: the bytes go to a neighbour, which takes the file's place once it is on disk.
Result<> write_file(const Path& path, const std::function<void(const WriteBytes&)>& produce);
Result<> write_file(const Path& path, std::string_view content);

} // namespace cityloom
