#include "core/kit/kit.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/workspace.hpp"

#include <sstream>

namespace cityloom::test {
namespace {

TEST(Structure, AFolderIncludesOnlyThoseBeforeIt) {
    const std::vector<std::string> order{"core/base/",    "core/geometry/", "core/scene/",    "render/",
                                         "core/wfc/",     "core/kit/",      "core/district/", "core/kit_tools/",
                                         "core/project/", "core/layout/",   "core/export/",   "app/"};
    const auto rank = [&](const std::string& path) {
        return std::ranges::find_if(order, [&](const std::string& folder) { return path.starts_with(folder); }) -
               order.begin();
    };
    int includes = 0;
    for (const char* top : {"app", "core", "render"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(source_folder() / top)) {
            const std::string file = utf8(entry.path().lexically_relative(source_folder()));
            std::istringstream lines(read_file(entry.path()).value_or(""));
            for (std::string line; std::getline(lines, line);) {
                if (!line.starts_with("#include \"")) continue;
                const std::string included = line.substr(10);
                EXPECT_LE(rank(included), rank(file)) << file << ": " << line;
                EXPECT_FALSE(file.starts_with("core/") && included.starts_with("render/")) << file;
                ++includes;
            }
        }
    }
    EXPECT_GT(includes, 100);
}

template <class Owner>
std::string table_of() {
    Owner defaults;
    return reference_table(settings_of(defaults));
}

TEST(Structure, TheReferencePageHasEverySettingAsDeclared) {
    const std::string page = read_file(source_folder() / "docs" / "files.md").value();
    for (const std::string& table : {table_of<Project>(), table_of<DistrictEntry>(), table_of<DistrictSettings>(),
                                     table_of<MazeSettings>(), table_of<Placement>(), table_of<ReferenceImage>(),
                                     table_of<Kit>(), table_of<Socket>(), table_of<Prototype>()})
        EXPECT_TRUE(page.contains(table.substr(table.find("| `")))) << "docs/files.md should hold:\n" << table;
}

} // namespace
} // namespace cityloom::test
