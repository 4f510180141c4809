#include "core/export/layout_file.hpp"
#include "core/layout/pipeline.hpp"
#include "tests/support/matchers.hpp"

#include <nlohmann/json.hpp>

namespace cityloom::test {
namespace {

using nlohmann::json;

json layout_of(const Document& document) {
    std::string text;
    write_layout(generate_layout(document).value(), [&](std::string_view bytes) { text += bytes; });
    return json::parse(text);
}

TEST(LayoutFile, PlacesEachTileInTheWorldWithItsPoseAndRole) {
    DistrictSettings settings = maze(4, 3);
    settings.pins = {{{0, 0}, "dead_end", 90}};
    Document document = document_of(settings, streets_kit(), 7);
    document.project.districts[0].name = "\"Old\" \\ töwn\n";
    document.project.districts[0].placement = {{100, 200}, 90, 5};
    const json layout = layout_of(document);
    const json& district = layout["districts"][0];
    json first = district["tiles"][0];

    EXPECT_EQ(layout["format"], "cityloom-layout");
    EXPECT_EQ(layout["seed"], 7);
    EXPECT_EQ(district["name"], "\"Old\" \\ töwn\n");
    EXPECT_EQ(district["placement"], json::parse(R"({"origin": [100, 200], "rotation": 90, "elevation": 5})"));
    EXPECT_EQ(district["tiles"].size(), 12);
    EXPECT_THAT(first["prefab"].get<std::string>(), testing::MatchesRegex("dead_end_[123].obj"));
    first.erase("prefab");
    EXPECT_EQ(
        first,
        json::parse(
            R"({"cell": [0, 0, 0], "position": [85, 215, 5], "prototype": "dead_end", "rotation": 90, "role": "route"})"));
    EXPECT_EQ(district["route"].size(), 6);
    EXPECT_EQ(district["route"].back(), json::parse("[3, 2, 0]"));
    EXPECT_EQ(district["borders"].size(), 18);
    EXPECT_EQ(district["borders"][0]["position"], json::parse("[115, 185, 5]"));
}

TEST(LayoutFile, ListsGatesMirroringAndLevels) {
    DistrictSettings open = maze(2, 1);
    open.border = false;
    EXPECT_EQ(layout_of(document_of(open, streets_kit()))["districts"][0]["gates"].size(), 2);

    DistrictSettings tower = plain(1, 1, Mode::Mockup);
    tower.levels = 2;
    tower.pins = {{{0, 0, 1}, "p0", 0, true}};
    const KitPtr kit = changed(sparse_kit(1, 1, 1), [](Kit& low) {
        low.prototypes[0].mirror = true;
        low.level_height = 4.5;
    });
    EXPECT_EQ(
        layout_of(document_of(tower, kit))["districts"][0]["tiles"][1],
        json::parse(
            R"({"cell": [0, 0, 1], "position": [15, 15, 4.5], "prototype": "p0", "rotation": 0, "mirrored": true, "role": "street"})"));
}

} // namespace
} // namespace cityloom::test
