#pragma once

#include "core/project/document.hpp"

#include <deque>

namespace cityloom {

/// Undo and redo, as a list of whole documents: one for each gesture.
class History {
public:
    explicit History(Document first = {}) : steps_{{std::move(first), ""}} {}

    const Document& current() const { return steps_[position_].document; }

    /// Edits with one label make one step until end_gesture. Returns whether the document changed.
    bool commit(Document edited, const std::string& label);
    void end_gesture();
    /// Takes back the gesture under way, leaving nothing to redo.
    void cancel_gesture();

    /// Empty if there is nothing to undo, or to redo.
    std::string undo_label() const { return steps_[position_].label; }
    std::string redo_label() const { return position_ + 1 < steps_.size() ? steps_[position_ + 1].label : ""; }
    void undo();
    void redo();

    /// Changes every document, for what undo should not take back: a file's new name, or a kit read again.
    void rewrite(const std::function<void(Document&)>& change);

private:
    struct Step {
        Document document;
        std::string label;
    };

    std::deque<Step> steps_;
    std::size_t position_ = 0;
    bool in_gesture_ = false;
};

} // namespace cityloom
