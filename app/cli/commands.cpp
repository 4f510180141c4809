#include "app/cli/commands.hpp"

#include <fmt/core.h>

namespace cityloom::cli {

Result<Document> open_project(const ProjectArguments& arguments, const std::optional<std::string>& output) {
    std::vector<std::string> assignments = arguments.assignments;
    if (arguments.seed) assignments.push_back("seed=" + *arguments.seed);
    Result<Document> document = load_document(path_from_utf8(arguments.file), assignments);
    if (document && output && document->is_source(path_from_utf8(*output)))
        return bad_input("is the project or its kit, and would be overwritten", "Choose another output path")
            .in(path_from_utf8(*output));
    return document;
}

void warn(const Error& warning) {
    fmt::print(stderr, "warning: {}\n", warning.message());
}

} // namespace cityloom::cli
