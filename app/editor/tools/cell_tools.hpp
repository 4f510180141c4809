#pragma once

#include "app/editor/tools/tool.hpp"

// The tools that put something on the cell that is clicked.
namespace cityloom::editor {

class CellTool : public Tool {
public:
    void sketch(const Editor& editor, const std::optional<Pointer>& pointer, Sketch& sketch) const override;
};

/// Places Start or Finish, and makes the district a maze if it is not.
class EndTool final : public CellTool {
public:
    explicit EndTool(Spot MazeSettings::* end) : end_(end) {}

    void click(Editor& editor, const Pointer& pointer) override;
    bool finished() const override { return finished_; }
    std::string hint(const Editor& editor) const override;

private:
    Spot MazeSettings::* end_;
    bool finished_ = false;
};

/// Pins the prototype that is selected in the kit. Clicking its pin again turns it.
class PinTool final : public CellTool {
public:
    void click(Editor& editor, const Pointer& pointer) override;
    void secondary_click(Editor& editor, const Pointer& pointer) override;
    std::string hint(const Editor& editor) const override;
};

} // namespace cityloom::editor
