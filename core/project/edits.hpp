#pragma once

#include "core/project/document.hpp"

// Changes to a document that take more than an assignment. Districts are given by id.
namespace cityloom {

/// Start and Finish far apart in the district's cells, and a length that fills about a third of it.
MazeSettings suggest_maze(const DistrictSettings& settings, double tile_size);

/// A district that becomes a maze for the first time gets the suggested one.
void set_mode(DistrictSettings& settings, Mode mode, double tile_size);

/// Adds a maze district, and returns its id.
int add_district(Document& document, Ring outline, const Path& kit);
/// Adds a copy beside the original, and returns its id.
int duplicate_district(Document& document, int id);
void remove_district(Document& document, int id);

/// Turns a placement to `rotation`, keeping the point `pivot` of its own frame where it is in the world.
void turn_about(Placement& placement, Point pivot, double rotation);

/// Replaces any pin on the same cell.
void set_pin(DistrictSettings& settings, Pin pin);
void remove_pin(DistrictSettings& settings, Cell cell);
const Pin* find_pin(const DistrictSettings& settings, Cell cell);
Pin pin_for(Cell cell, const VariantTable& table, int variant);

/// Swaps in a changed copy of a kit, unless the change fails or leaves it invalid.
Result<> edit_kit(Document& document, const Path& kit, const std::function<Result<>(Kit&)>& change);
/// Pins and weight overrides follow.
Result<> rename_prototype(Document& document, const Path& kit, int prototype, const std::string& name);
/// Its pins and weight overrides go with it.
Result<> remove_prototype(Document& document, const Path& kit, int prototype);

} // namespace cityloom
