#pragma once

#include "core/layout/pipeline.hpp"

// Each command prints its result on standard output, and returns its failure for main to report.
namespace cityloom::cli {

/// What every command that generates takes.
struct ProjectArguments {
    std::string file{};
    std::optional<std::string> seed{};
    int threads = 0;
    std::vector<std::string> assignments{};
};

struct GenerateArguments {
    ProjectArguments project{};
    std::optional<std::string> output{};
};

struct RenderArguments {
    ProjectArguments project{};
    std::string output{};
    std::string view = "orbit";
    std::string size = "1600x1000";
    bool roles = false;
};

Result<> generate(const GenerateArguments& arguments);
Result<> render(const RenderArguments& arguments);
Result<> check(const ProjectArguments& arguments);
Result<> make_kit(const std::string& folder);

/// Reads the project with the arguments applied. It refuses an `output` that is one of the files read.
Result<Document> open_project(const ProjectArguments& arguments, const std::optional<std::string>& output);

void warn(const Error& warning);

} // namespace cityloom::cli
