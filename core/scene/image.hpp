#pragma once

#include "core/base/files.hpp"

#include <vector>

namespace cityloom {

struct Rgba {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 0;

    friend bool operator==(const Rgba&, const Rgba&) = default;
};

/// From 0xRRGGBB.
constexpr Rgba rgb(std::uint32_t hex, std::uint8_t alpha = 255) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex),
            alpha};
}

/// sRGB pixels, the top row first.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<Rgba> pixels{};

    static Image blank(int width, int height) {
        return {width, height, std::vector<Rgba>(static_cast<std::size_t>(width) * height)};
    }

    Rgba& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
    Rgba at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
};

inline constexpr int max_image_side = 8192;

/// PNG, JPEG, TGA, BMP and the like.
Result<Image> load_image(const Path& file);
Result<> save_png(const Image& image, const Path& file);

} // namespace cityloom
