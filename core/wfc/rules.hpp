#pragma once

#include "core/base/cell.hpp"
#include "core/wfc/variant_set.hpp"

#include <functional>

namespace cityloom::wfc {

/// Which of several relations holds on an edge between two cells. An edge has relation 0 unless told otherwise.
using Relation = std::uint8_t;
inline constexpr int relation_count = 3;

struct VariantRule {
    std::uint32_t weight = 1;   ///< At least 1.
    std::array<int, 6> faces{}; ///< By side. Variants with the same face on a side admit the same neighbours there.
};

/// Whether `face`, on `side` of a cell, may meet the `other` face of the cell beyond. Asked for east, north and up.
using FacesMeet = std::function<bool(Relation, Side side, int face, int other)>;

/// The support tables: for each side, relation and face, the variants that may lie beyond it. Tables by face stay
/// small however many variants share the faces.
class Rules {
public:
    Rules() = default;
    Rules(std::span<const VariantRule> variants, const FacesMeet& meet);

    int variant_count() const { return static_cast<int>(weights_.size()); }
    int words() const { return words_for(variant_count()); }
    std::span<const std::uint32_t> weights() const { return weights_; }

    /// The variants that may lie beyond `side` of a cell that holds one of `options`.
    VariantSet support(const VariantSet& options, Side side, Relation relation) const;

    struct SideTable {
        int face_count = 0;
        std::vector<std::uint16_t> face_of;                   ///< By variant.
        std::vector<Word> members;                            ///< A set for each face.
        std::array<std::vector<Word>, relation_count> admits; ///< A set for each face.

        /// Writes the support of `options` to `allowed`. It has no branch on the data, which would be unpredictable.
        void support(const Word* options, Relation relation, int words, Word* allowed) const {
            const Word* member = members.data();
            const Word* admitted = admits[relation].data();
            std::fill_n(allowed, words, 0);
            for (int face = 0; face < face_count; ++face, member += words, admitted += words) {
                Word shared = 0;
                for (int w = 0; w < words; ++w) shared |= options[w] & member[w];
                const Word mask = shared != 0 ? ~Word{0} : 0;
                for (int w = 0; w < words; ++w) allowed[w] |= admitted[w] & mask;
            }
        }
    };

    const SideTable& table(Side side) const { return tables_[number_of(side)]; }

private:
    std::vector<std::uint32_t> weights_;
    std::array<SideTable, 6> tables_;
};

} // namespace cityloom::wfc
