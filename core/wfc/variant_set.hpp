#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace cityloom::wfc {

using VariantId = std::uint16_t;
inline constexpr VariantId undecided = 0xffff;
inline constexpr int max_variants = 65'535;

using Word = std::uint64_t;
inline constexpr int word_bits = 64;

constexpr int words_for(int variant_count) {
    return (variant_count + word_bits - 1) / word_bits;
}

/// A set of variants, a bit each. Sets that meet in one operation have the same capacity.
class VariantSet {
public:
    VariantSet() = default;
    explicit VariantSet(int capacity) : words_(words_for(capacity)) {}
    explicit VariantSet(std::span<const Word> words) : words_(words.begin(), words.end()) {}

    template <class Predicate>
    static VariantSet where(int capacity, Predicate belongs) {
        VariantSet set(capacity);
        for (int variant = 0; variant < capacity; ++variant)
            if (belongs(variant)) set.insert(variant);
        return set;
    }

    void insert(int variant) { words_[variant / word_bits] |= Word{1} << variant % word_bits; }
    bool contains(int variant) const { return (words_[variant / word_bits] >> variant % word_bits & 1) != 0; }
    bool empty() const { return count() == 0; }
    std::span<const Word> words() const { return words_; }

    int count() const {
        int total = 0;
        for (const Word word : words_) total += std::popcount(word);
        return total;
    }

    std::vector<VariantId> members() const {
        std::vector<VariantId> found;
        for (std::size_t w = 0; w < words_.size(); ++w)
            for (Word rest = words_[w]; rest != 0; rest &= rest - 1)
                found.push_back(static_cast<VariantId>(w * word_bits + std::countr_zero(rest)));
        return found;
    }

    VariantSet& operator&=(const VariantSet& other) {
        return combine(other, [](Word a, Word b) { return a & b; });
    }
    VariantSet& operator|=(const VariantSet& other) {
        return combine(other, [](Word a, Word b) { return a | b; });
    }
    VariantSet& operator-=(const VariantSet& other) {
        return combine(other, [](Word a, Word b) { return a & ~b; });
    }
    friend VariantSet operator&(VariantSet a, const VariantSet& b) { return std::move(a &= b); }
    friend VariantSet operator-(VariantSet a, const VariantSet& b) { return std::move(a -= b); }
    friend bool operator==(const VariantSet&, const VariantSet&) = default;

private:
    template <class Operation>
    VariantSet& combine(const VariantSet& other, Operation operation) {
        std::ranges::transform(words_, other.words_, words_.begin(), operation);
        return *this;
    }

    std::vector<Word> words_;
};

} // namespace cityloom::wfc
