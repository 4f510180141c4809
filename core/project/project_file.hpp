#pragma once

#include "core/base/json_reader.hpp"
#include "core/project/project.hpp"

namespace cityloom {

inline constexpr std::string_view project_format = "cityloom-project";

/// Checks keys, types and ranges. What needs a kit or geometry is checked in generating, so that the editor can open
/// a project that has such a fault, and show it.
Result<Project> read_project(JsonReader& reader);

/// The text of a project that is to be saved as `file`.
std::string project_text(Project project, const Path& file);

} // namespace cityloom
