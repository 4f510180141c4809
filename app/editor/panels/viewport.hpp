#pragma once

#include "app/editor/panels/workbench.hpp"
#include "app/editor/state/scene_builder.hpp"

namespace cityloom::editor {

/// The picture of the city. It shares the pointer out between the tool and the camera.
class Viewport {
public:
    void draw(Workbench& bench);

private:
    struct Press {
        int button = 0;
        Pointer at{};
        bool is_tools = false;
        bool has_moved = false;
    };

    void follow_buttons(Workbench& bench, const Pointer& pointer);
    void render(Workbench& bench);

    SceneBuilder builder_;
    RenderTarget target_;
    std::optional<std::tuple<std::uint64_t, Camera, DrawOptions>> drawn_;
    bool is_draft_ = false;
    double full_seconds_ = 0; ///< What the last full picture took.
    double changed_at_ = -1;
    std::optional<Press> press_;
    glm::dvec2 last_pixel_{};
};

/// The hint, the legend and the reason why a result is stale, over a picture at `corner`.
void draw_captions(const Workbench& bench, const Legend& legend, glm::vec2 corner, glm::vec2 size);

} // namespace cityloom::editor
