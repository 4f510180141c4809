#include "app/editor/tools/cell_tools.hpp"

#include "core/base/maths.hpp"
#include "core/project/edits.hpp"

#include <fmt/core.h>

namespace cityloom::editor {

void CellTool::sketch(const Editor& editor, const std::optional<Pointer>& pointer, Sketch& sketch) const {
    if (const DistrictEntry* district = editor.selected();
        district && district->settings.mode == Mode::Maze && district->settings.maze) {
        sketch.marks.push_back({in_world(*district, district->settings.maze->start.point), Sketch::Shape::Start});
        sketch.marks.push_back({in_world(*district, district->settings.maze->finish.point), Sketch::Shape::Finish});
    }
    if (const std::optional<PickedCell> picked = pointer ? pick_cell(editor, *pointer) : std::nullopt)
        sketch.outline_cell(*picked->district, editor.tile_size_of(*picked->district), picked->cell, ink::outline,
                            2.5F);
}

void EndTool::click(Editor& editor, const Pointer& pointer) {
    const std::optional<PickedCell> picked = pick_cell(editor, pointer);
    if (!picked) return;
    const double tile_size = editor.tile_size_of(*picked->district);
    editor.select(picked->district->id);
    editor.edit_selected(end_ == &MazeSettings::start ? "Move Start" : "Move Finish", [&](DistrictEntry& district) {
        set_mode(district.settings, Mode::Maze, tile_size);
        (*district.settings.maze).*end_ = {centre_of(picked->cell, tile_size)};
    });
    editor.session.end_gesture();
    finished_ = true;
}

std::string EndTool::hint(const Editor&) const {
    return end_ == &MazeSettings::start ? "Click the cell where the route starts."
                                        : "Click the cell where the route finishes.";
}

void PinTool::click(Editor& editor, const Pointer& pointer) {
    const std::optional<PickedCell> picked = pick_cell(editor, pointer);
    const Kit* kit = picked ? editor.kit_of(*picked->district) : nullptr;
    if (!kit) return;
    const Prototype& prototype = kit->prototypes[std::min(editor.selection.prototype, count_of(kit->prototypes) - 1)];

    // From any rotation that fits, through each in turn, and back to any.
    Pin pin{picked->cell, prototype.name};
    if (const Pin* old = find_pin(picked->district->settings, picked->cell); old && old->prototype == prototype.name) {
        const auto next =
            old->rotation ? std::ranges::find(prototype.rotations, *old->rotation) : prototype.rotations.begin();
        const auto index = next - prototype.rotations.begin() + (old->rotation ? 1 : 0);
        if (index < count_of(prototype.rotations)) pin.rotation = prototype.rotations[index];
    }
    editor.select(picked->district->id);
    editor.edit_selected("Pin a tile", [&](DistrictEntry& district) { set_pin(district.settings, pin); });
    editor.session.end_gesture();
}

void PinTool::secondary_click(Editor& editor, const Pointer& pointer) {
    const std::optional<PickedCell> picked = pick_cell(editor, pointer);
    if (!picked) return;
    editor.select(picked->district->id);
    editor.edit_selected("Remove a pin", [&](DistrictEntry& district) { remove_pin(district.settings, picked->cell); });
    editor.session.end_gesture();
}

std::string PinTool::hint(const Editor& editor) const {
    const Kit* kit = editor.selected() ? editor.kit_of(*editor.selected()) : nullptr;
    if (!kit) return "Select a district to pin tiles in.";
    return fmt::format("Click to pin \"{}\", chosen in the Kit tab. Click again to turn it; right-click to unpin.",
                       kit->prototypes[std::min(editor.selection.prototype, count_of(kit->prototypes) - 1)].name);
}

} // namespace cityloom::editor
