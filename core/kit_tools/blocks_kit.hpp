#pragma once

#include "core/base/files.hpp"

#include <map>

namespace cityloom {

/// The files of the bundled `blocks` kit, by name: every prototype that buildings, street and barrier allow.
std::map<std::string, std::string> blocks_kit_files();

} // namespace cityloom
