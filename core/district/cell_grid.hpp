#pragma once

#include "core/base/random.hpp"
#include "core/district/district_settings.hpp"

namespace cityloom {

enum class Ground : std::uint8_t { Outside, Hole, Inside };

/// Which cells a district has. Its box has a rim of places that are not cells, so every cell's compass neighbours
/// can be indexed. Code names a cell by its index in the box.
struct CellGrid {
    CellBox box{};
    double tile_size = 1;
    std::vector<Ground> ground{};
    int cell_count = 0;
    std::array<int, 6> strides{};

    int size() const { return static_cast<int>(ground.size()); }
    int next(int cell, Side side) const { return cell + strides[number_of(side)]; }
    bool inside(int cell) const { return ground[cell] == Ground::Inside; }
    bool contains(Cell cell) const { return box.contains(cell) && inside(box.index_of(cell)); }
    Seed hash(Seed seed, int cell) const { return mix(seed, box.cell_at(cell)); }

    /// The side of `cell` on which its neighbour `other` lies.
    Side side_towards(int cell, int other) const {
        return static_cast<Side>(std::ranges::find(strides, other - cell) - strides.begin());
    }

    /// The compass sides of a cell beyond which there is such ground.
    Sides sides_facing(int cell, Ground kind) const {
        int sides = 0;
        for (const Side side : compass) sides |= ground[next(cell, side)] == kind ? only(side) : 0;
        return static_cast<Sides>(sides);
    }
};

Cell cell_containing(Point point, double tile_size, int level = 0);
Point centre_of(Cell cell, double tile_size);

/// The cells whose centres are strictly inside the outline and strictly outside every hole. Needs valid settings.
Result<CellGrid> find_cells(const DistrictSettings& district, double tile_size);

} // namespace cityloom
