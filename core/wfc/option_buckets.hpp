#pragma once

#include "core/wfc/variant_set.hpp"

namespace cityloom::wfc {

/// Finds a cell with the fewest options in constant time. A cell is filed again whenever its count changes; entries
/// that have gone stale are dropped as they come up, which is cheaper than unlinking them.
class OptionBuckets {
public:
    static constexpr int none = -1;

    explicit OptionBuckets(int most_options) : heads_(most_options + 1, none), filled_(words_for(most_options + 1)) {}

    void clear() {
        std::ranges::fill(heads_, none);
        std::ranges::fill(filled_, 0);
        entries_.clear();
    }

    void file(int cell, unsigned count) {
        entries_.push_back({cell, heads_[count]});
        heads_[count] = static_cast<int>(entries_.size()) - 1;
        filled_[count / word_bits] |= Word{1} << count % word_bits;
    }

    /// Of the cells with the fewest options, the one filed last; or `none`.
    int take_fewest(const std::uint16_t* counts) {
        for (std::size_t w = 0; w < filled_.size(); ++w) {
            for (Word& word = filled_[w]; word != 0; word &= word - 1) {
                const std::size_t count = w * word_bits + std::countr_zero(word);
                for (int& head = heads_[count]; head != none;) {
                    const Entry entry = entries_[head];
                    head = entry.next;
                    if (counts[entry.cell] == count) return entry.cell;
                }
            }
        }
        return none;
    }

private:
    struct Entry {
        int cell;
        int next;
    };

    std::vector<int> heads_;
    std::vector<Word> filled_;
    std::vector<Entry> entries_;
};

} // namespace cityloom::wfc
