#pragma once

#include "app/editor/state/editor.hpp"

// Bringing a file into the document, whether it was chosen in a dialog or dropped on the window. Each reads the file
// first, and changes nothing if that fails.
namespace cityloom::editor {

enum class FileKind : std::uint8_t { Project, Kit, Mesh, Picture };

FileKind kind_of_file(const Path& file);

/// For the selected district.
Result<> attach_kit(Editor& editor, const Path& file);
/// For the selected prototype, or the border, of the selected district's kit.
Result<> attach_prefab(Editor& editor, const Path& file, bool for_border);
Result<> attach_reference(Editor& editor, const Path& file);

} // namespace cityloom::editor
