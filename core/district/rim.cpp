#include "core/district/rim.hpp"

#include "core/base/maths.hpp"

namespace cityloom {
namespace {

/// Visits the places of the ground floor that are outside the outline.
template <class Visit>
void for_each_place_outside(const CellGrid& grid, Visit visit) {
    const auto begin = grid.ground.begin();
    const auto end = begin + grid.box.width() * grid.box.height();
    for (auto at = std::find(begin, end, Ground::Outside); at != end; at = std::find(at + 1, end, Ground::Outside))
        visit(grid.box.cell_at(static_cast<int>(at - begin)));
}

std::optional<Side> side_to_district(const CellGrid& grid, Cell place) {
    for (const Side side : compass)
        if (grid.contains(beside(place, side))) return side;
    for (const Side side : compass)
        if (grid.contains(beside(beside(place, side), turned(side, -1)))) return side;
    return std::nullopt;
}

} // namespace

std::vector<Gate> find_gates(const District& district) {
    const CellGrid& grid = district.grid;
    std::vector<Gate> gates;
    for_each_place_outside(grid, [&](Cell place) {
        for (const Side side : compass)
            if (const Cell cell = beside(place, opposite(side));
                grid.contains(cell) && district.is_open(grid.box.index_of(cell), side))
                gates.push_back({cell, side});
    });
    return gates;
}

std::vector<BorderPiece> ring_with_border(const District& district) {
    const int prefabs = count_of(district.table->kit().border_prefabs);
    std::vector<BorderPiece> pieces;
    if (prefabs == 0) return pieces;
    for_each_place_outside(district.grid, [&](Cell place) {
        if (const std::optional<Side> side = side_to_district(district.grid, place))
            pieces.push_back({place, 90 * number_of(turned(*side, -1)),
                              below(mix(mix(district.seed, Stage::Prefabs), place), prefabs)});
    });
    return pieces;
}

} // namespace cityloom
