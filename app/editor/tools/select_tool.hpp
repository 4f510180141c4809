#pragma once

#include "app/editor/tools/handles.hpp"

namespace cityloom::editor {

/// Selects districts and cells, and drags the selected district's handles.
class SelectTool final : public Tool {
public:
    bool press(Editor& editor, const Pointer& pointer) override;
    void drag(Editor& editor, const Pointer& pointer) override;
    void release(Editor& editor) override;
    void click(Editor& editor, const Pointer& pointer) override;
    void secondary_click(Editor& editor, const Pointer& pointer) override;
    bool cancel(Editor& editor) override;
    bool erase(Editor& editor) override;
    std::string hint(const Editor& editor) const override;
    void sketch(const Editor& editor, const std::optional<Pointer>& pointer, Sketch& sketch) const override;

private:
    struct Drag {
        Handle handle;
        DistrictEntry before; ///< Each move is applied to this, so nothing drifts.
        Pointer pressed;
        bool has_moved = false;
    };

    void move_handle(const Editor& editor, const Pointer& pointer, Point offset, DistrictEntry& district) const;
    /// The corner last touched, if it is still there and nothing else has been selected since.
    std::optional<Handle> active_corner(const Editor& editor) const;

    std::optional<Drag> drag_;
    std::optional<std::pair<int, Handle>> corner_;
};

} // namespace cityloom::editor
