#include "core/project/history.hpp"

namespace cityloom {

bool History::commit(Document edited, const std::string& label) {
    constexpr std::size_t most_steps = 10'000;
    if (edited == current()) return false;
    if (in_gesture_ && label == undo_label()) {
        steps_.back().document = std::move(edited);
        return true;
    }
    end_gesture();
    steps_.resize(position_ + 1);
    steps_.push_back({std::move(edited), label});
    if (steps_.size() > most_steps) {
        steps_.pop_front();
        steps_.front().label.clear();
    }
    position_ = steps_.size() - 1;
    in_gesture_ = true;
    return true;
}

void History::end_gesture() {
    if (in_gesture_ && current() == steps_[position_ - 1].document) cancel_gesture();
    in_gesture_ = false;
}

void History::cancel_gesture() {
    if (!in_gesture_) return;
    steps_.pop_back();
    --position_;
    in_gesture_ = false;
}

void History::undo() {
    end_gesture();
    if (position_ > 0) --position_;
}

void History::redo() {
    end_gesture();
    if (position_ + 1 < steps_.size()) ++position_;
}

void History::rewrite(const std::function<void(Document&)>& change) {
    for (Step& step : steps_) change(step.document);
}

} // namespace cityloom
