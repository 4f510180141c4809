#pragma once

#include "core/base/files.hpp"
#include "core/layout/layout.hpp"

namespace cityloom {

/// Streams a layout's JSON, a tile a line.
void write_layout(const Layout& layout, const WriteBytes& write);

Result<> save_layout(const Layout& layout, const Path& file);

} // namespace cityloom
