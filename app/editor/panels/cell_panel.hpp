#pragma once

#include "app/editor/panels/workbench.hpp"
#include "app/editor/state/explanations.hpp"

namespace cityloom::editor {

/// What the selected cell may still be at the timeline's position, and why it is nothing else.
class CellPanel {
public:
    void draw(Workbench& bench);

private:
    void draw_options(Workbench& bench, const Details& details, Cell cell) const;
    void draw_losses(Workbench& bench, const Details& details) const;

    std::tuple<std::shared_ptr<const Details>, Timeline::Step, Cell> told_for_;
    CellStory story_;
};

} // namespace cityloom::editor
