#include "app/cli/commands.hpp"
#include "core/export/layout_file.hpp"
#include "core/layout/overlaps.hpp"
#include "core/layout/summary.hpp"

#include <fmt/core.h>

namespace cityloom::cli {
namespace {

/// A layout only names its prefabs, so it can be made without them; but an engine will then look for them in vain.
void warn_of_missing_prefabs(const Kit& kit) {
    for (const std::string& prefab : kit.prefabs())
        if (!is_file(resolve_path(prefab, kit.file)))
            warn(bad_input(fmt::format("the prefab \"{}\" is not there", prefab), "Give its path relative to the kit")
                     .in(kit.file));
}

} // namespace

Result<> generate(const GenerateArguments& arguments) {
    const Result<Document> document = open_project(arguments.project, arguments.output);
    RETURN_IF_FAILED(document);
    const Result<Layout> layout = generate_layout(*document, {arguments.project.threads});
    RETURN_IF_FAILED(layout);
    for (const auto& [path, kit] : document->kits) warn_of_missing_prefabs(**kit);
    for (Overlap& overlap : find_overlaps(layout->districts)) warn(std::move(overlap.warning).in(document->file));
    if (arguments.output) RETURN_IF_FAILED(save_layout(*layout, path_from_utf8(*arguments.output)));
    fmt::print("{}", summary_of(*layout));
    return {};
}

} // namespace cityloom::cli
