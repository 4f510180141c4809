#pragma once

#include "app/editor/panels/workbench.hpp"

namespace cityloom::editor {

/// A variant's first prefab, in its pose. Returns whether it was clicked.
bool variant_thumbnail(Workbench& bench, const VariantTable& table, const KitModels& models, int variant, float side);

/// Small thumbnails that wrap, each with its name as a tooltip. Returns the variant clicked.
std::optional<int> variant_strip(Workbench& bench, const VariantTable& table, const KitModels& models,
                                 std::span<const int> variants);

/// Stays on the line if an item of this width still fits there.
void flow(float width, float gap);

} // namespace cityloom::editor
