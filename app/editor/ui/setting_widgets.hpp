#pragma once

#include "core/base/settings.hpp"

namespace cityloom::editor {

/// Where a slider runs, and in what steps; 0 for no steps.
struct SliderRange {
    double min = 0;
    double max = 0;
    double step = 0;
};

/// A slider beside a box to type in, filling the rest of the line. Typing may go past the slider's ends.
bool number_slider(double& value, const SliderRange& range, const char* format);

/// A row of a form, made from the setting's declaration. It keeps the value in range, and returns whether it changed.
bool setting_row(const Setting& setting, bool at_fault = false, std::optional<SliderRange> slider = std::nullopt);

} // namespace cityloom::editor
