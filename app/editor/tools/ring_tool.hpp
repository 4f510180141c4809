#pragma once

#include "app/editor/tools/tool.hpp"

namespace cityloom::editor {

/// Draws a ring by clicks: the outline of a new district, or a hole in the selected one.
class RingTool final : public Tool {
public:
    explicit RingTool(bool cuts_hole) : cuts_hole_(cuts_hole) {}

    void click(Editor& editor, const Pointer& pointer) override;
    void secondary_click(Editor& editor, const Pointer&) override { confirm(editor); }
    void confirm(Editor& editor) override;
    bool cancel(Editor& editor) override;
    bool erase(Editor& editor) override;
    bool finished() const override { return finished_; }
    std::string hint(const Editor& editor) const override;
    void sketch(const Editor& editor, const std::optional<Pointer>& pointer, Sketch& sketch) const override;

private:
    /// The district in whose frame the corners are: for a new one, a stand-in at the world's origin.
    DistrictEntry frame(const Editor& editor) const;
    std::optional<Point> corner_at(const Editor& editor, const Pointer& pointer) const;
    bool closes(const Editor& editor, const Pointer& pointer) const;

    bool cuts_hole_;
    bool finished_ = false;
    Ring corners_;
};

} // namespace cityloom::editor
