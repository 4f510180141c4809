#include "app/bundled.hpp"
#include "app/cli/commands.hpp"
#include "app/editor/editor_app.hpp"
#include "core/base/text.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

namespace {

using namespace cityloom;

constexpr int status_unmet = 1;
constexpr int status_bad_input = 2;

void add_project_options(CLI::App& command, cli::ProjectArguments& arguments, const std::string& what = "PROJECT") {
    command.add_option(what, arguments.file, "A JSON file")->required();
    command.add_option("--seed", arguments.seed, "Use this seed; 0 draws one")->type_name("N");
    command.add_option("--threads", arguments.threads, "Districts to generate at once; the result is the same")
        ->check(CLI::Range(0, 1024))
        ->type_name("N");
    command.add_option("--set", arguments.assignments, "Change a setting, as in districts.0.maze.branch_depth=3")
        ->allow_extra_args(false)
        ->type_name("KEY=VALUE");
}

/// A word that is neither a command nor a file is more likely a slip in a command than a missing project.
Result<> open_editor(const CLI::App& app, const std::string& project) {
    const Path file = path_from_utf8(project);
    if (project.empty() || is_file(file) || file.has_extension())
        return editor::run_editor(project.empty() ? std::nullopt : std::optional(file));
    std::vector<std::string> commands;
    for (const CLI::App* command : app.get_subcommands({})) commands.push_back(command->get_name());
    return bad_input(fmt::format("\"{}\" is neither a command nor a file", project), suggest(project, commands));
}

int run(int argc, char** argv) {
    CLI::App app("Draw an outline, get a city of your own tiles around a maze. With no command, opens the editor.",
                 "cityloom");
    app.set_version_flag("--version", "cityloom " CITYLOOM_VERSION);
    app.require_subcommand(0, 1);
    std::string project;
    app.add_option("PROJECT", project, "The project to edit; the demo if not given");

    cli::GenerateArguments generating;
    CLI::App* generate = app.add_subcommand("generate", "Print a summary of the city, and write its layout if asked");
    add_project_options(*generate, generating.project);
    generate->add_option("-o,--output", generating.output, "The layout to write")->type_name("LAYOUT");

    cli::RenderArguments rendering;
    CLI::App* render = app.add_subcommand("render", "Draw the city as a PNG; needs no display");
    add_project_options(*render, rendering.project);
    render->add_option("-o,--output", rendering.output, "The image to write")->required()->type_name("IMAGE.png");
    render->add_option("--view", rendering.view, "The camera")
        ->check(CLI::IsMember({"top", "orbit"}))
        ->capture_default_str();
    render->add_option("--size", rendering.size, "In pixels")->type_name("WxH")->capture_default_str();
    render->add_flag("--roles", rendering.roles, "Colour each cell by its role");

    cli::ProjectArguments checking;
    CLI::App* check = app.add_subcommand("check", "Check a project or a kit, meshes included");
    add_project_options(*check, checking, "FILE");

    std::string kit_folder;
    CLI::App* make_kit = app.add_subcommand("make-kit", "Write the blocks kit, as a start for your own");
    make_kit->add_option("-o,--output", kit_folder, "The folder to write it in")->required()->type_name("FOLDER");

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& stop) {
        return app.exit(stop) == 0 ? 0 : status_bad_input;
    }
    if (!project.empty() && !app.get_subcommands().empty()) {
        fmt::print(stderr, "error: \"{}\" is one argument too many. Run with --help for the usage.\n", project);
        return status_bad_input;
    }
    const Result<> done = *generate   ? cli::generate(generating)
                          : *render   ? cli::render(rendering)
                          : *check    ? cli::check(checking)
                          : *make_kit ? cli::make_kit(kit_folder)
                                      : open_editor(app, project);
    if (done) return 0;
    fmt::print(stderr, "error: {}\n", done.error().message());
    return done.error().kind == ErrorKind::BadInput ? status_bad_input : status_unmet;
}

} // namespace

int main(int argc, char** argv) {
    try {
        return run(argc, argv);
    } catch (const std::bad_alloc&) {
        std::fputs("error: out of memory. Use a smaller district or kit.\n", stderr);
    } catch (const std::exception& failure) {
        std::fputs("error: ", stderr);
        std::fputs(failure.what(), stderr);
        std::fputs("\n", stderr);
    }
    return status_unmet;
}
