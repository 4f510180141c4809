#pragma once

#include "app/editor/state/timeline.hpp"

// The debugger's state, in words.
namespace cityloom::editor {

std::string describe_last_step(const Timeline& timeline);

struct Option {
    int variant = 0;
    double probability = 0;
};

/// Variants that a cell lost for one reason.
struct Loss {
    std::string reason{};
    std::optional<wfc::StepNumber> step{}; ///< None for those it never had.
    std::optional<Cell> neighbour{};
    std::vector<int> variants{};
};

struct CellStory {
    std::vector<Option> options{}; ///< The likeliest first.
    std::vector<Loss> losses{};    ///< The latest first. With the options, they cover every variant of the kit.
};

/// What a cell may still be at the playback's position, and why it is nothing else.
CellStory tell_story(const District& district, const wfc::Playback& playback, Cell cell);

} // namespace cityloom::editor
