#include "core/base/files.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/workspace.hpp"

#include <sys/resource.h>

#include <csignal>

namespace cityloom::test {
namespace {

namespace fs = std::filesystem;

TEST(Files, AWriteThatRunsOutOfRoomLeavesTheOldFileAndNoDraft) {
    const Workspace work;
    const Path file = work.write("out/layout.json", "old");
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit tight{1000, before.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    const Result<> written = write_file(file, std::string(100'000, 'x'));
    setrlimit(RLIMIT_FSIZE, &before);
    std::signal(SIGXFSZ, handler);

    EXPECT_THAT(verdict(written), is_bad_input("layout.json: cannot be written"));
    EXPECT_EQ(work.read("out/layout.json"), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(work / "out"), {}), 1);
}

TEST(Files, AReadOnlyFileIsNotReplaced) {
    const Workspace work;
    fs::permissions(work.write("locked.json", "old"), fs::perms::owner_read);
    EXPECT_THAT(verdict(write_file(work / "locked.json", "new")), is_bad_input("is read-only"));
    EXPECT_EQ(work.read("locked.json"), "old");
}

TEST(Files, WritingThroughALinkKeepsTheLink) {
    const Workspace work;
    fs::create_symlink(work.write("real.json", "old"), work / "link.json");
    ASSERT_EQ(verdict(write_file(work / "link.json", "new")), "done");
    EXPECT_TRUE(fs::is_symlink(work / "link.json"));
    EXPECT_EQ(work.read("real.json"), "new");
}

TEST(Files, PathsAreRelativeToTheirHolderWithEitherSlash) {
    const Workspace work;
    EXPECT_EQ(resolve_path("..\\kits\\straße.json", work / "maps/a.json"), work / "kits/straße.json");
    EXPECT_EQ(relative_path(work / "kits/straße.json", work / "maps/a.json"), "../kits/straße.json");
}

} // namespace
} // namespace cityloom::test
