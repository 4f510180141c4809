#pragma once

#include "app/editor/panels/workbench.hpp"

namespace cityloom::editor {

/// The selected district's kit, held for one frame.
struct KitView {
    Workbench& bench;
    std::shared_ptr<const Kit> kit;
    /// As last generated, so they may be an edit behind `kit`. Null before the first result.
    std::shared_ptr<const VariantTable> table{};
    std::shared_ptr<const KitModels> models{};

    /// Null if it is not loaded yet.
    ModelPtr model_of(int prototype, int prefab = 0) const;
    /// A list of prefabs with buttons to remove and add them. Returns the one clicked.
    std::optional<int> prefab_list(bool of_border, int selected) const;
};

/// The prototypes, and all about the selected one.
class PrototypesPage {
public:
    void draw(const KitView& view);

private:
    void draw_preview(const KitView& view, int prototype);
    void draw_side(const KitView& view, int prototype, Side side, glm::vec2 edge, glm::vec2 centre);
    void draw_neighbours(const KitView& view, const Prototype& prototype);

    double heading_ = 32;
    int prefab_ = 0;
    int side_ = 0;
};

void draw_sockets_page(const KitView& view);
void draw_weights_page(const KitView& view);

class KitPanel {
public:
    void draw(Workbench& bench);

private:
    int page_ = 0;
    PrototypesPage prototypes_;
};

} // namespace cityloom::editor
