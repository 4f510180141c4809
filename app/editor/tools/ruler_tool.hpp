#pragma once

#include "app/editor/tools/tool.hpp"

namespace cityloom::editor {

/// Measures between two clicks, in metres, tiles and walking time.
class RulerTool final : public Tool {
public:
    void click(Editor& editor, const Pointer& pointer) override;
    bool cancel(Editor& editor) override;
    std::string hint(const Editor& editor) const override;
    void sketch(const Editor& editor, const std::optional<Pointer>& pointer, Sketch& sketch) const override;

private:
    std::vector<glm::dvec3> ends_;
};

/// "95 s" or, from two minutes up, "1,929 s (32 min)".
std::string walking_time(double metres, const Preferences& preferences);

} // namespace cityloom::editor
