#include "core/scene/image.hpp"

#include "core/base/maths.hpp"

#include <fmt/core.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <cstring>
#include <memory>

namespace cityloom {

Result<Image> load_image(const Path& file) {
    const Result<std::string> content = read_file(file);
    RETURN_IF_FAILED(content);
    const auto* bytes = reinterpret_cast<const stbi_uc*>(content->data());
    int width = 0;
    int height = 0;
    if (stbi_info_from_memory(bytes, count_of(*content), &width, &height, nullptr) &&
        std::max(width, height) > max_image_side)
        return bad_input(fmt::format("is {} x {} pixels, past the limit of {} each way", width, height, max_image_side),
                         "Scale it down")
            .in(file);
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(bytes, count_of(*content), &width, &height, nullptr, STBI_rgb_alpha), stbi_image_free);
    if (!pixels)
        return bad_input(fmt::format("is not an image that can be read ({})", stbi_failure_reason()),
                         "Save it as PNG or JPEG")
            .in(file);
    Image image = Image::blank(width, height);
    std::memcpy(static_cast<void*>(image.pixels.data()), pixels.get(), image.pixels.size() * sizeof(Rgba));
    return image;
}

Result<> save_png(const Image& image, const Path& file) {
    std::string png;
    const auto append = [](void* to, void* bytes, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), size);
    };
    if (!stbi_write_png_to_func(append, &png, image.width, image.height, 4, image.pixels.data(), 0))
        return bad_input("there is not enough memory to encode the image", "Ask for a smaller one").in(file);
    return write_file(file, png);
}

} // namespace cityloom
