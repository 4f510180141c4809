#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <string_view>

namespace cityloom {

/// The compass sides run counter-clockwise, so a quarter turn adds one.
enum class Side : std::uint8_t { East, North, West, South, Up, Down };

inline constexpr std::array compass{Side::East, Side::North, Side::West, Side::South};
inline constexpr std::array all_sides{Side::East, Side::North, Side::West, Side::South, Side::Up, Side::Down};

constexpr int number_of(Side side) {
    return static_cast<int>(side);
}

constexpr Side opposite(Side side) {
    return static_cast<Side>(number_of(side) ^ (side < Side::Up ? 2 : 1));
}

/// A compass side after `quarters` counter-clockwise turns, which may be negative.
constexpr Side turned(Side side, int quarters) {
    return static_cast<Side>((number_of(side) + quarters) & 3);
}

constexpr std::string_view name_of(Side side) {
    return std::array<std::string_view, 6>{"east", "north", "west", "south", "up", "down"}[number_of(side)];
}

/// A set of sides, a bit each.
using Sides = std::uint8_t;
inline constexpr Sides compass_sides = 15;

constexpr Sides only(Side side) {
    return static_cast<Sides>(1 << number_of(side));
}

constexpr bool has(Sides sides, Side side) {
    return (sides & only(side)) != 0;
}

struct Cell {
    int x = 0;
    int y = 0;
    int z = 0;

    friend constexpr auto operator<=>(const Cell&, const Cell&) = default;
};

constexpr Cell beside(Cell cell, Side side) {
    constexpr std::array<Cell, 6> steps{{{1, 0, 0}, {0, 1, 0}, {-1, 0, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};
    const Cell step = steps[number_of(side)];
    return {cell.x + step.x, cell.y + step.y, cell.z + step.z};
}

/// The cells from `min` up to but not including `end`. It numbers them row by row, to index dense arrays.
struct CellBox {
    Cell min{};
    Cell end{};

    constexpr int width() const { return end.x - min.x; }
    constexpr int height() const { return end.y - min.y; }
    constexpr int levels() const { return end.z - min.z; }
    constexpr bool empty() const { return width() <= 0 || height() <= 0 || levels() <= 0; }
    constexpr int volume() const { return empty() ? 0 : width() * height() * levels(); }

    constexpr bool contains(Cell cell) const {
        return cell.x >= min.x && cell.x < end.x && cell.y >= min.y && cell.y < end.y && cell.z >= min.z &&
               cell.z < end.z;
    }

    constexpr int index_of(Cell cell) const {
        return ((cell.z - min.z) * height() + cell.y - min.y) * width() + cell.x - min.x;
    }

    constexpr Cell cell_at(int index) const {
        const int row = index / width();
        return {min.x + index % width(), min.y + row % height(), min.z + row / height()};
    }

    /// What a step through each side adds to an index.
    constexpr std::array<int, 6> strides() const {
        return {1, width(), -1, -width(), width() * height(), -width() * height()};
    }

    /// Wider by `margin` cells on each compass side.
    constexpr CellBox grown(int margin) const {
        return {{min.x - margin, min.y - margin, min.z}, {end.x + margin, end.y + margin, end.z}};
    }

    constexpr CellBox clipped(const CellBox& to) const {
        return {{std::max(min.x, to.min.x), std::max(min.y, to.min.y), std::max(min.z, to.min.z)},
                {std::min(end.x, to.end.x), std::min(end.y, to.end.y), std::min(end.z, to.end.z)}};
    }

    template <class Visit>
    constexpr void for_each(Visit visit) const {
        for (int z = min.z; z < end.z; ++z)
            for (int y = min.y; y < end.y; ++y)
                for (int x = min.x; x < end.x; ++x) visit(Cell{x, y, z});
    }

    /// Visits the box in pieces cut at multiples of `side`, a power of two, so that the cuts never move.
    template <class Visit>
    constexpr void for_each_block(int side, Visit visit) const {
        for (int y = min.y & -side; y < end.y; y += side)
            for (int x = min.x & -side; x < end.x; x += side)
                visit(CellBox{{x, y, min.z}, {x + side, y + side, end.z}}.clipped(*this));
    }

    friend constexpr bool operator==(const CellBox&, const CellBox&) = default;
};

} // namespace cityloom
