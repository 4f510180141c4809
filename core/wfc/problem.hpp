#pragma once

#include "core/base/random.hpp"
#include "core/wfc/rules.hpp"

#include <memory>

namespace cityloom::wfc {

/// The relations on a cell's six edges, two bits a side.
using Edges = std::uint16_t;

constexpr Relation relation_on(Edges edges, Side side) {
    return static_cast<Relation>(edges >> 2 * number_of(side) & 3);
}

constexpr Edges with_relation(Edges edges, Side side, Relation relation) {
    return static_cast<Edges>((edges & ~(3 << 2 * number_of(side))) | relation << 2 * number_of(side));
}

/// The index of the empty option set, which marks a place in the box where there is no cell.
inline constexpr std::uint16_t no_cell = 0;

struct Problem {
    std::shared_ptr<const Rules> rules;
    CellBox box{};
    std::vector<VariantSet> option_sets; ///< Few, and shared between cells. Only entry `no_cell` is empty.
    std::vector<std::uint16_t> options;  ///< For each place in the box, the set that it starts from.
    std::vector<Edges> edges;            ///< For each place, or empty. The two cells of an edge agree on it.
    Seed seed = 0;

    const VariantSet& options_at(Cell cell) const { return option_sets[options[box.index_of(cell)]]; }
    bool has_cell(Cell cell) const { return box.contains(cell) && options[box.index_of(cell)] != no_cell; }
    Edges edges_at(Cell cell) const { return edges.empty() ? Edges{0} : edges[box.index_of(cell)]; }
};

/// A variant, or `undecided`, for each place in a problem's box.
using Tiles = std::vector<VariantId>;

} // namespace cityloom::wfc
