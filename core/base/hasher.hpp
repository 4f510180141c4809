#pragma once

#include "core/base/random.hpp"

#include <bit>
#include <cstring>
#include <ranges>
#include <span>
#include <type_traits>

namespace cityloom {

/// A fingerprint of plain values. It tells results apart; it does not resist forgery.
class Hasher {
    static_assert(std::endian::native == std::endian::little, "arrays are hashed as they lie in memory");

public:
    template <class Number>
        requires std::is_integral_v<Number> || std::is_enum_v<Number>
    Hasher& add(Number value) {
        state_ = mix(state_, static_cast<std::uint64_t>(value));
        return *this;
    }

    Hasher& add(double value) { return add(std::bit_cast<std::uint64_t>(value + 0.0)); } // + 0.0 turns -0 into 0
    Hasher& add(Cell cell) { return add(cell.x).add(cell.y).add(cell.z); }

    template <std::ranges::contiguous_range List>
        requires std::has_unique_object_representations_v<std::ranges::range_value_t<List>>
    Hasher& add(const List& list) {
        std::span<const std::byte> bytes = std::as_bytes(std::span(list));
        add(bytes.size());
        std::uint64_t word = 0;
        for (; bytes.size() >= sizeof word; bytes = bytes.subspan(sizeof word)) {
            std::memcpy(&word, bytes.data(), sizeof word);
            state_ = (std::rotl(state_, 27) ^ word) * 0x9e3779b97f4a7c15;
        }
        for (const std::byte byte : bytes) add(byte);
        return *this;
    }

    std::uint64_t value() const { return mix(state_, 0); }

private:
    std::uint64_t state_ = 0;
};

} // namespace cityloom
