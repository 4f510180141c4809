#pragma once

#include "app/editor/panels/cell_panel.hpp"
#include "app/editor/panels/kit_panel.hpp"
#include "app/editor/panels/viewport.hpp"

namespace cityloom::editor {

/// Arranges the panels in resizable panes.
class MainLayout {
public:
    void draw(Workbench& bench);

private:
    void draw_tabs(Workbench& bench);

    // In lines of text, so that they follow the interface's scale.
    float left_ = 13.5F;
    float right_ = 22.5F;
    float bottom_ = 6.7F;
    float problems_ = 30;

    Viewport viewport_;
    KitPanel kit_;
    CellPanel cell_;
};

} // namespace cityloom::editor
