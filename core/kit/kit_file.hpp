#pragma once

#include "core/base/json_reader.hpp"
#include "core/kit/kit.hpp"

namespace cityloom {

inline constexpr std::string_view kit_format = "cityloom-kit";

/// Reads and validates a kit. It does not open the prefabs.
Result<Kit> read_kit(JsonReader& reader);
Result<Kit> load_kit(const Path& file);

std::string kit_text(Kit kit);

} // namespace cityloom
