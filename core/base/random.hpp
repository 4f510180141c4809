#pragma once

#include "core/base/cell.hpp"

#include <cstdint>
#include <utility>

// Every random choice is a hash of the seed, the stage, the place and the attempt, in integer arithmetic alone.
// The standard distributions differ between libraries, so none is used.
namespace cityloom {

using Seed = std::uint64_t;

/// These numbers are part of every saved seed's meaning: add to them, never renumber.
enum class Stage : std::uint8_t {
    District = 1,
    Route,
    Waypoints,
    Detours,
    Unreachable,
    Branches,
    Loops,
    Secondary,
    Network,
    Gates,
    Pins,
    Collapse,
    Prefabs,
    Shapes,
};

constexpr Seed mix(Seed seed, std::uint64_t value) {
    seed = (seed ^ (seed >> 29)) + (value + 1) * 0x9e3779b97f4a7c15;
    seed = (seed ^ (seed >> 30)) * 0xbf58476d1ce4e5b9;
    seed = (seed ^ (seed >> 27)) * 0x94d049bb133111eb;
    return seed ^ (seed >> 31);
}

constexpr Seed mix(Seed seed, Stage stage) {
    return mix(seed, static_cast<std::uint64_t>(stage) << 56);
}

constexpr Seed mix(Seed seed, Cell cell) {
    const auto bits = [](int value) { return static_cast<std::uint64_t>(value) & 0xfffffff; };
    return mix(seed, bits(cell.x) | bits(cell.y) << 28 | bits(cell.z) << 56);
}

/// A hash as a whole number in [0, count).
constexpr int below(Seed hash, int count) {
    return static_cast<int>((hash >> 32) * static_cast<std::uint64_t>(count) >> 32);
}

/// A hash as a number in [0, 1).
constexpr double fraction(Seed hash) {
    return static_cast<double>(static_cast<std::int64_t>(hash >> 11)) * 0x1p-53;
}

/// A sequence of hashes, for choices that have an order but no place.
class Random {
public:
    explicit constexpr Random(Seed seed) : seed_(seed) {}

    constexpr Seed next() { return mix(seed_, count_++); }
    constexpr int below(int count) { return cityloom::below(next(), count); }
    constexpr int between(int least, int most) { return least + below(most - least + 1); }
    constexpr double uniform(double least, double most) { return least + (most - least) * fraction(next()); }
    constexpr bool chance(double probability) { return fraction(next()) < probability; }

    template <class List>
    constexpr const auto& pick(const List& list) {
        return list[below(static_cast<int>(list.size()))];
    }

    template <class List>
    constexpr void shuffle(List& list) {
        for (int left = static_cast<int>(list.size()); left > 1; --left) std::swap(list[left - 1], list[below(left)]);
    }

private:
    Seed seed_;
    std::uint64_t count_ = 0;
};

} // namespace cityloom
