#pragma once

#include "app/editor/state/editor.hpp"
#include "render/renderer.hpp"

namespace cityloom::editor {

struct LegendEntry {
    Rgba colour{};
    std::string label{};
};

struct Legend {
    std::string title{};
    std::vector<LegendEntry> entries{};
    bool is_scale = false; ///< The entries are the ends of the heat scale.
};

/// Makes the viewport's scene from the editor's state, and keeps the parts that have not changed.
class SceneBuilder {
public:
    void update(Editor& editor);

    const Scene& scene() const { return scene_; }
    const DrawOptions& options() const { return options_; }
    const Legend& legend() const { return legend_; }
    /// Changes when the picture would.
    std::uint64_t fingerprint() const;

private:
    struct Layer {
        std::tuple<std::shared_ptr<const void>, Overlay, Timeline::Step> inputs{};
        std::vector<Chunk> chunks{};
        Tint tint{};
        Legend legend{};
    };

    static void draw_run(const Timeline& timeline, Overlay overlay, Layer& layer);
    const Layer* layer_of(const Editor& editor, const DistrictEntry& entry);
    void add_reference(Editor& editor);
    void add_figure(const Editor& editor);

    Scene scene_;
    DrawOptions options_;
    Legend legend_;
    std::map<int, Layer> layers_;
    int revisions_ = 0;
    Path reference_file_;
    std::shared_ptr<const Image> reference_;
    ModelPtr figure_;
};

} // namespace cityloom::editor
