#pragma once

#include "core/base/files.hpp"

// The files that come with the program.
namespace cityloom {

Path bundled_kits_folder();
Path bundled_projects_folder();
Path default_kit();
Path demo_project();

/// Whether a full path is one of them. The editor never writes to those.
bool is_bundled(const Path& file);

} // namespace cityloom
