#include "app/bundled.hpp"
#include "core/scene/image.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/workspace.hpp"

namespace cityloom::test {
namespace {

class CommandLine : public testing::Test {
protected:
    CommandLine() { work.write_project(document_of(maze(10, 10, 40), blocks_kit(), 7)); }

    std::string summary_with(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), {"generate", "city.json"});
        return work.cityloom(arguments).out;
    }

    Workspace work;
};

TEST_F(CommandLine, GeneratePrintsTheSameSummaryWithOrWithoutAFile) {
    const Outcome plain_run = work.cityloom({"generate", "city.json"});
    EXPECT_EQ(plain_run.status, 0);
    EXPECT_EQ(plain_run.err, "");
    EXPECT_THAT(plain_run.out, testing::MatchesRegex("seed 7\n.*route 1200 m: 40 steps.*\nhash [0-9a-f]{16}\n"));
    EXPECT_EQ(summary_with({"-o", "a.json", "--threads", "1"}), plain_run.out);
    EXPECT_EQ(summary_with({"-o", "b.json", "--threads", "3"}), plain_run.out);
    EXPECT_THAT(work.read("a.json"), AllOf(HasSubstr("cityloom-layout"), work.read("b.json")));
}

TEST_F(CommandLine, SeedZeroDrawsASeedThatGivesTheSameCityAgain) {
    const std::string drawn = summary_with({"--seed", "0"});
    EXPECT_NE(drawn, summary_with({"--seed", "0"}));
    EXPECT_EQ(summary_with({"--seed", drawn.substr(5, drawn.find('\n') - 5)}), drawn);
}

TEST_F(CommandLine, SetChangesSettingsWhereverItStands) {
    const Outcome outcome = work.cityloom({"generate", "--set", "districts.0.maze.solution_length=900", "city.json",
                                           "--set", "districts.0.border=false"});
    EXPECT_THAT(outcome.out, AllOf(HasSubstr("route 900 m"), HasSubstr("gates")));
}

TEST_F(CommandLine, AFailureHasItsStatusAndLeavesTheOutputAlone) {
    work.write("out", "precious");
    for (const std::string command : {"generate", "render"}) {
        for (const auto& [option, value, status, words] :
             {std::tuple{"--set", "districts.0.maze.solution_length=9000", 1, "the longest found is"},
              std::tuple{"--set", "districts.0.maze.start=[-50,0]", 2, "is in no cell"},
              std::tuple{"--set", "districts.0.kit=gone.json", 2, "gone.json: cannot be read"},
              std::tuple{"--seed", "-1", 2, "whole number"}, std::tuple{"--colour", "red", 2, "--colour"}}) {
            const Outcome outcome = work.cityloom({command, "city.json", "-o", "out", option, value});
            EXPECT_EQ(outcome.status, status) << value;
            EXPECT_THAT(outcome.err, HasSubstr(words));
            EXPECT_EQ(outcome.out, "");
            EXPECT_EQ(work.read("out"), "precious");
        }
    }
}

TEST_F(CommandLine, AnOutputNeverReplacesTheProjectOrItsKit) {
    for (const std::string file : {"city.json", "./kit.json"}) {
        const std::string before = work.read(file);
        EXPECT_EQ(work.cityloom({"generate", "city.json", "-o", file}).status, 2);
        EXPECT_EQ(work.read(file), before);
    }
}

TEST_F(CommandLine, RenderNeedsNoDisplay) {
    ASSERT_EQ(work.cityloom({"render", "city.json", "-o", "top.png", "--view", "top", "--size", "300x200"}).status, 0);
    const Image image = load_image(work / "top.png").value();
    EXPECT_EQ(std::pair(image.width, image.height), std::pair(300, 200));
    EXPECT_LT(image.at(150 - 86, 100 + 86).b, 90); // the street at Start
    EXPECT_GT(std::ranges::count_if(image.pixels, [](Rgba pixel) { return pixel.r > 200; }), 3000);
    EXPECT_EQ(work.cityloom({"render", "city.json", "-o", "top.png", "--size", "300"}).status, 2);
}

TEST_F(CommandLine, CheckReadsProjectsKitsAndTheirMeshes) {
    EXPECT_THAT(work.cityloom({"check", utf8(demo_project())}).out, HasSubstr("24 prototypes, 81 variants"));
    ASSERT_EQ(work.cityloom({"make-kit", "-o", "mine"}).status, 0);
    EXPECT_EQ(work.cityloom({"check", "mine/kit.json"}).status, 0);

    work.write("mine/tee_1.obj", "v 0 0 0\n");
    const Outcome broken = work.cityloom({"check", "city.json", "--set", "districts.0.kit=mine/kit.json"});
    EXPECT_EQ(broken.status, 2);
    EXPECT_THAT(broken.err, HasSubstr("mine/tee_1.obj: has no faces"));
    EXPECT_EQ(work.cityloom({"make-kit", "-o", "mine"}).status, 2);
    EXPECT_EQ(work.read("mine/tee_1.obj"), "v 0 0 0\n");
}

TEST_F(CommandLine, ASlipInACommandOrAMissingDisplayIsExplained) {
    const Outcome slip = work.cityloom({"generat"});
    EXPECT_EQ(slip.status, 2);
    EXPECT_THAT(slip.err, HasSubstr(R"(You may mean "generate")"));
    EXPECT_THAT(work.cityloom({"city.json"}).err, HasSubstr("needs a display"));
}

} // namespace
} // namespace cityloom::test
