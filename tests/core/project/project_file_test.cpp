#include "core/project/project_file.hpp"
#include "tests/support/matchers.hpp"

namespace cityloom::test {
namespace {

constexpr std::string_view sample = R"({"format": "cityloom-project", "version": 1, "seed": 7, "districts": [
  {"name": "Old town", "kit": "kit.json", "outline": [[0, 0], [600, 0], [600, 600]], "mode": "maze",
   "maze": {"start": [45, 15], "finish": [585, 555], "loops": 2}}]})";

Result<Project> read(std::string_view text, const std::vector<std::string>& assignments = {}) {
    Result<JsonReader> reader = JsonReader::parse(text, "/maps/city.json");
    RETURN_IF_FAILED(reader);
    for (const std::string& assignment : assignments) RETURN_IF_FAILED(reader->apply(assignment));
    return read_project(*reader);
}

Result<Project> read_with(const std::string& from, const std::string& to) {
    std::string text(sample);
    return read(text.replace(text.find(from), from.size(), to));
}

TEST(ProjectFile, LeftOutKeysTakeTheirDefaults) {
    const DistrictEntry district = read(sample).value().districts.at(0);
    EXPECT_EQ(district.kit, "/maps/kit.json");
    EXPECT_TRUE(district.settings.border);
    EXPECT_EQ(district.settings.maze->branch_depth, 3);
    EXPECT_EQ(district.settings.maze->secondary_depth, 4);
    EXPECT_FALSE(district.settings.maze->waypoints);
}

TEST(ProjectFile, AnyProjectSurvivesItsFileAndIsWrittenTheSameAgain) {
    Random random(9);
    for (int round = 0; round < 40; ++round) {
        Project project{random.next(), {}, ReferenceImage{"/art/map.png", {-3, 0.1}}};
        for (int id = 0; id < 2; ++id) {
            DistrictEntry district{"\"Altstadt\" ü\\\n",
                                   "/kits/a.json",
                                   id == 1,
                                   {{random.uniform(-9, 9), 2}, 33.3, -4},
                                   random_district(random),
                                   id};
            district.settings.pins = {{{-1, 2, 0}, "cross"}, {{3, 4, 0}, "tee", 90, true}};
            district.settings.weights = {{"tee", 0.1}};
            project.districts.push_back(district);
        }
        const std::string text = project_text(project, "/maps/city.json");
        ASSERT_EQ(read(text).value(), project);
        EXPECT_EQ(project_text(read(text).value(), "/maps/city.json"), text);
    }
}

TEST(ProjectFile, ChangingOneSettingChangesOneLine) {
    Project project = read(sample).value();
    const std::string before = project_text(project, "/maps/city.json");
    project.districts[0].settings.maze->loops = 3;
    std::string after = project_text(project, "/maps/city.json");
    EXPECT_EQ(after.replace(after.find("\"loops\": 3,\n"), 10, "\"loops\": 2"), before);
}

TEST(ProjectFile, FormsThatPeopleSaveMeanTheSame) {
    const Project clean = read(sample).value();
    EXPECT_EQ(read("\xEF\xBB\xBF" + std::string(sample) + "\r\n").value(), clean);
    EXPECT_EQ(read_with("\"seed\": 7,", "\"seed\": 7.0, // lucky\r\n").value(), clean);
    EXPECT_EQ(read_with("\"loops\": 2", "\"loops\": 2e0, \"waypoints\": null").value(), clean);
    EXPECT_EQ(read_with("kit.json", ".\\\\kit.json").value(), clean);
}

TEST(ProjectFile, FaultsNameTheFileThePlaceAndTheWayOut) {
    EXPECT_EQ(verdict(read_with("loops", "lops")),
              R"(bad input: /maps/city.json: districts.0.maze.lops: unknown key "lops". You may mean "loops".)");
    EXPECT_THAT(verdict(read_with("outline", "outlines")), is_bad_input(R"(You may mean "outline")"));
    EXPECT_THAT(verdict(read_with(R"("mode": "maze",)", "")),
                is_bad_input(R"(districts.0: the key "mode" is missing)"));
    EXPECT_THAT(verdict(read_with(R"("maze",)", R"("Maze",)")), is_bad_input(R"(You may mean "maze")"));
    EXPECT_THAT(verdict(read_with("2}", "2.5}")), is_bad_input("maze.loops: found 2.5. Write a whole number"));
    EXPECT_THAT(verdict(read_with("2}", "\"2\"}")), is_bad_input("without quotes"));
    EXPECT_THAT(verdict(read_with("2}", "-2}")), is_bad_input("out of range"));
    EXPECT_THAT(verdict(read_with("2}", "2, \"loops\": 3}")),
                is_bad_input(R"(districts.0.maze.loops: the key "loops" is given twice)"));
    EXPECT_THAT(verdict(read_with("2}", "2,}")), is_bad_input("line 3, column 65: not valid JSON"));
    EXPECT_THAT(verdict(read_with("[600, 0]", "[600]")), is_bad_input("outline.1: found a list of 1 item"));
    EXPECT_THAT(verdict(read_with("project", "layout")), is_bad_input(R"(this is a "cityloom-layout" file)"));
    EXPECT_THAT(verdict(read(std::string(100'000, '['))), is_bad_input("nest more than"));
    EXPECT_THAT(verdict(read("")), is_bad_input("not valid JSON"));
}

TEST(ProjectFile, AssignmentsChangeSettingsAndAreCheckedLikeTheFile) {
    const DistrictEntry district = read(sample, {"districts.0.maze.branch_depth=9", "districts.0.mode=mockup",
                                                 "districts.0.name=12", "districts.0.placement.origin=[1,2]"})
                                       .value()
                                       .districts.at(0);
    EXPECT_EQ(district.settings.maze->branch_depth, 9);
    EXPECT_EQ(district.settings.mode, Mode::Mockup);
    EXPECT_EQ(district.name, "12");
    EXPECT_EQ(district.placement.origin, Point(1, 2));
    EXPECT_THAT(verdict(read(sample, {"districts.0.maze.lops=1"})),
                is_bad_input("--set districts.0.maze.lops: unknown key"));
    EXPECT_THAT(verdict(read(sample, {"districts.1.border=false"})), is_bad_input("no item \"1\" in a list of 1"));
    EXPECT_THAT(verdict(read(sample, {"seed"})), is_bad_input("not KEY=VALUE"));
}

} // namespace
} // namespace cityloom::test
