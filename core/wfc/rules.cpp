#include "core/wfc/rules.hpp"

#include "core/base/maths.hpp"

#include <map>

namespace cityloom::wfc {
namespace {

/// Numbers the faces that occur on one side, and returns the caller's name for each number.
std::vector<int> group_by_face(std::span<const VariantRule> variants, Side side, Rules::SideTable& table) {
    const int words = words_for(count_of(variants));
    std::map<int, int> numbers;
    std::vector<int> faces;
    for (int variant = 0; variant < count_of(variants); ++variant) {
        const auto [entry, is_new] = numbers.try_emplace(variants[variant].faces[number_of(side)], count_of(faces));
        if (is_new) faces.push_back(entry->first);
        table.members.resize(faces.size() * words);
        table.members[entry->second * words + variant / word_bits] |= Word{1} << variant % word_bits;
        table.face_of.push_back(static_cast<std::uint16_t>(entry->second));
    }
    table.face_count = count_of(faces);
    for (auto& admits : table.admits) admits.resize(table.members.size());
    return faces;
}

void admit(Rules::SideTable& table, Relation relation, int face, const Rules::SideTable& beyond, int other, int words) {
    for (int w = 0; w < words; ++w) table.admits[relation][face * words + w] |= beyond.members[other * words + w];
}

} // namespace

Rules::Rules(std::span<const VariantRule> variants, const FacesMeet& meet) {
    for (const VariantRule& variant : variants) weights_.push_back(variant.weight);
    for (const Side side : {Side::East, Side::North, Side::Up}) {
        SideTable& near = tables_[number_of(side)];
        SideTable& far = tables_[number_of(opposite(side))];
        const std::vector<int> near_faces = group_by_face(variants, side, near);
        const std::vector<int> far_faces = group_by_face(variants, opposite(side), far);
        for (Relation relation = 0; relation < relation_count; ++relation) {
            for (int a = 0; a < near.face_count; ++a) {
                for (int b = 0; b < far.face_count; ++b) {
                    if (!meet(relation, side, near_faces[a], far_faces[b])) continue;
                    admit(near, relation, a, far, b, words());
                    admit(far, relation, b, near, a, words());
                }
            }
        }
    }
}

VariantSet Rules::support(const VariantSet& options, Side side, Relation relation) const {
    std::vector<Word> allowed(words());
    table(side).support(options.words().data(), relation, words(), allowed.data());
    return VariantSet(allowed);
}

} // namespace cityloom::wfc
