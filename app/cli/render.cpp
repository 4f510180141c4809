#include "app/cli/commands.hpp"
#include "core/base/maths.hpp"
#include "core/layout/cell_tints.hpp"
#include "core/layout/district_scene.hpp"
#include "core/layout/summary.hpp"
#include "render/headless.hpp"

#include <fmt/core.h>

#include <sstream>

namespace cityloom::cli {
namespace {

Result<glm::ivec2> parse_size(const std::string& text) {
    std::istringstream words(text);
    glm::ivec2 size{0};
    char times = 0;
    if (words >> size.x >> times >> size.y && words.eof() && (times == 'x' || times == 'X') &&
        std::min(size.x, size.y) >= 1 && std::max(size.x, size.y) <= max_image_side)
        return size;
    return bad_input(fmt::format("\"{}\" is not a size", text),
                     fmt::format("Write it like 1600x1000, each from 1 to {}", max_image_side))
        .at("--size");
}

} // namespace

Result<> render(const RenderArguments& arguments) {
    const Result<glm::ivec2> size = parse_size(arguments.size);
    RETURN_IF_FAILED(size);
    const Result<Document> document = open_project(arguments.project, arguments.output);
    RETURN_IF_FAILED(document);
    const Result<Layout> layout = generate_layout(*document, {arguments.project.threads});
    RETURN_IF_FAILED(layout);

    ModelLibrary library;
    std::vector<Error> warnings;
    Result<Scene> scene = scene_of(*layout, library, warnings);
    RETURN_IF_FAILED(scene);
    std::ranges::for_each(warnings, warn);
    for (int i = 0; arguments.roles && i < count_of(layout->districts); ++i)
        scene->groups[i].tint = role_tint(*layout->districts[i].district);

    Camera camera{.kind = arguments.view == "top" ? ViewKind::Top : ViewKind::Orbit, .size = *size};
    camera.frame(scene->bounds(), 0.02);
    const Result<Image> image =
        render_image(*scene, camera, {.ground_height = std::min(camera.target.z, 0.0), .triangle_budget = 60'000'000});
    RETURN_IF_FAILED(image);
    RETURN_IF_FAILED(save_png(*image, path_from_utf8(arguments.output)));
    fmt::print("{}", summary_of(*layout));
    return {};
}

} // namespace cityloom::cli
