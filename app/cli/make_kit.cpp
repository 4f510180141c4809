#include "app/cli/commands.hpp"
#include "core/kit_tools/blocks_kit.hpp"

#include <fmt/core.h>

namespace cityloom::cli {

Result<> make_kit(const std::string& folder) {
    const Path root = path_from_utf8(folder);
    const auto files = blocks_kit_files();
    for (const auto& [name, content] : files)
        if (const Result<std::string> there = read_file(root / name); there && *there != content)
            return bad_input("is there already, with other contents", "Choose an empty folder").in(root / name);
    RETURN_IF_FAILED(make_folder(root));
    for (const auto& [name, content] : files) RETURN_IF_FAILED(write_file(root / name, content));
    fmt::print("{}\n", shown_path(root / "kit.json"));
    return {};
}

} // namespace cityloom::cli
