#pragma once

#include "core/wfc/solver.hpp"
#include "tests/support/samples.hpp"

namespace cityloom::test {

/// Any tile of a kit in any cell of a box.
inline wfc::Problem free_problem(const KitPtr& kit, const CellBox& box, Seed seed) {
    const VariantTable table(kit);
    return {table.rules(),
            box,
            {wfc::VariantSet(table.rules()->variant_count()), table.placeable()},
            std::vector<std::uint16_t>(box.volume(), 1),
            {},
            seed};
}

inline bool fits(const VariantTable& table, int variant, Side side, int beyond) {
    return table.joins(table.variants()[variant].sockets[number_of(side)],
                       table.variants()[beyond].sockets[number_of(opposite(side))]);
}

inline bool is_tiling(const KitPtr& kit, const CellBox& box, const wfc::Tiles& tiles) {
    if (std::ranges::count(tiles, wfc::undecided) > 0) return false;
    const VariantTable table(kit);
    bool all_fit = true;
    box.for_each([&](Cell cell) {
        for (const Side side : {Side::East, Side::North, Side::Up})
            if (box.contains(beside(cell, side)))
                all_fit =
                    all_fit && fits(table, tiles[box.index_of(cell)], side, tiles[box.index_of(beside(cell, side))]);
    });
    return all_fit;
}

} // namespace cityloom::test
