#include "app/cli/commands.hpp"
#include "core/base/maths.hpp"
#include "core/base/text.hpp"
#include "core/kit/kit_file.hpp"
#include "core/kit_tools/kit_models.hpp"
#include "core/layout/overlaps.hpp"

#include <fmt/core.h>

namespace cityloom::cli {
namespace {

Result<> check_kit(const LoadedKit& kit) {
    RETURN_IF_FAILED(kit);
    const VariantTable table(*kit);
    const std::shared_ptr<const KitModels> models = ModelLibrary().models_for(table);
    std::ranges::for_each(models->warnings, warn);
    if (!models->errors.empty()) {
        for (const Error& error : std::span(models->errors).first(models->errors.size() - 1))
            fmt::print(stderr, "error: {}\n", error.message());
        return std::unexpected(models->errors.back());
    }
    fmt::print("{}: {}, {}, {}, {}\n", shown_path((*kit)->file), counted(count_of((*kit)->sockets), "socket"),
               counted(count_of((*kit)->prototypes), "prototype"), counted(count_of(table.variants()), "variant"),
               counted(count_of((*kit)->prefabs()), "prefab"));
    return {};
}

} // namespace

Result<> check(const ProjectArguments& arguments) {
    const Path file = path_from_utf8(arguments.file);
    const Result<JsonReader> reader = JsonReader::open(file);
    RETURN_IF_FAILED(reader);
    if (reader->format() == kit_format) return check_kit(load_shared_kit(file));

    const Result<Document> document = open_project(arguments, std::nullopt);
    RETURN_IF_FAILED(document);
    for (const auto& [path, kit] : document->kits) RETURN_IF_FAILED(check_kit(kit));
    const Result<Layout> layout = generate_layout(*document, {arguments.threads});
    RETURN_IF_FAILED(layout);
    for (Overlap& overlap : find_overlaps(layout->districts)) warn(std::move(overlap.warning).in(document->file));
    fmt::print("{}: {}, generated with seed {}\n", shown_path(document->file),
               counted(count_of(layout->districts), "district"), layout->seed);
    return {};
}

} // namespace cityloom::cli
