#include "core/kit/kit_edits.hpp"
#include "core/kit/kit_file.hpp"
#include "tests/support/matchers.hpp"

namespace cityloom::test {
namespace {

std::string read_with(const std::string& from, const std::string& to) {
    std::string text = kit_text(*streets_kit());
    text.replace(text.find(from), from.size(), to);
    Result<JsonReader> reader = JsonReader::parse(text, "/kit.json");
    return reader ? verdict(read_kit(*reader)) : verdict(reader);
}

KitPtr handed_kit() {
    return std::make_shared<const Kit>(
        Kit{.sockets = {{"a", false, {"b"}, "b"}, {"b", false, {}, "a"}, {"c", true, {"c"}}, {"d", true, {"a"}}},
            .prototypes = {{.name = "odd", .sockets = {"a", "c", "d", "b"}, .weight = 8, .mirror = true},
                           {.name = "solid", .sockets = {"c", "c", "c", "c"}, .rotations = {90, 0}},
                           {.name = "fenced", .sockets = {"c", "c", "d", "c"}, .rotations = {0}}}});
}

TEST(Kit, ATileIsMirroredAndThenTurnedCounterClockwise) {
    const VariantTable table(handed_kit());
    const auto sockets = [&](int variant) {
        std::string names;
        for (const Side side : compass)
            names += table.kit().sockets[table.variants()[variant].sockets[number_of(side)]].name;
        return table.describe(variant) + ": " + names;
    };
    EXPECT_EQ(sockets(1), "odd 90°: bacd");
    EXPECT_EQ(sockets(4), "odd 0°, mirrored: dcba");
    EXPECT_EQ(sockets(5), "odd 90°, mirrored: adcb");
}

TEST(Kit, EachPoseIsAVariantAndSharesItsPrototypesWeight) {
    const VariantTable table(handed_kit());
    ASSERT_EQ(table.variants().size(), 11);
    EXPECT_EQ(table.rules()->weights()[0], table.rules()->weights()[10]);
    EXPECT_EQ(table.rules()->weights()[0], 2 * table.rules()->weights()[8]);
}

TEST(Kit, SocketsJoinWhenEitherListsTheOtherAndOnlyUnjoinedBlockersAreSolid) {
    const VariantTable table(handed_kit());
    EXPECT_TRUE(table.joins(1, 0));
    EXPECT_FALSE(table.joins(0, 0));
    EXPECT_TRUE(table.joins(no_socket, 2));
    EXPECT_FALSE(table.joins(no_socket, 0));
    EXPECT_THAT(table.solid().members(), ElementsAre(8, 9));
}

TEST(Kit, SurvivesItsFile) {
    const KitPtr kit = changed(handed_kit(), [](Kit& full) {
        full.file = "/kit.json";
        full.mesh_scale = 0.01;
        full.mesh_pivot = {1.5, 0, -1.5};
        full.prototypes[0].sockets[number_of(Side::Up)] = "c";
        full.prototypes[0].prefabs = {"ü \"quoted\".obj"};
    });
    JsonReader reader = JsonReader::parse(kit_text(*kit), kit->file).value();
    EXPECT_EQ(read_kit(reader).value(), *kit);
}

TEST(Kit, FaultsNameTheFileThePlaceAndTheWayOut) {
    EXPECT_EQ(read_with(R"("east": "street")", R"("east": "stret")"),
              R"(bad input: /kit.json: prototypes.1.sockets.east: unknown socket "stret". You may mean "street".)");
    EXPECT_THAT(read_with(R"(["buildings"])", R"(["houses"])"), is_bad_input("sockets.0.connects: unknown socket"));
    EXPECT_THAT(read_with(R"("weight")", R"("wieght")"), is_bad_input(R"(You may mean "weight")"));
    EXPECT_THAT(read_with(R"("weight": 1)", R"("weight": -1)"),
                is_bad_input("prototypes.0.weight: -1 is out of range"));
    EXPECT_THAT(read_with(R"("corner")", R"("block")"), is_bad_input(R"(two prototypes are called "block")"));
    EXPECT_THAT(read_with("[0]", "[45]"), is_bad_input("Use 0, 90, 180 or 270"));
    EXPECT_THAT(read_with(R"("version": 1)", R"("version": 2)"), is_bad_input("newer than this Cityloom"));
}

TEST(Kit, OneTooLargeToSolveWithIsRefused) {
    EXPECT_EQ(verdict(validate(*sparse_kit(1000, 8000, 1))), "done");
    EXPECT_THAT(verdict(validate(*sparse_kit(1000, 8001, 1))), is_bad_input("8,001 variants times its 1,000 sockets"));
    EXPECT_THAT(verdict(validate(*sparse_kit(2, 65'536, 1))), is_bad_input("past the limit of 65,535"));
}

TEST(KitEdits, RenamingASocketChangesNoRule) {
    Kit kit = *handed_kit();
    rename_socket(kit, 0, "road");
    EXPECT_EQ(verdict(validate(kit)), "done");
    EXPECT_EQ(kit.prototypes[0].sockets[0], "road");
    EXPECT_EQ(kit.sockets[1].mirror, "road");
    EXPECT_TRUE(sockets_join(kit, 0, 3));
}

TEST(KitEdits, OnlyAnUnusedSocketCanBeRemoved) {
    Kit kit = *streets_kit();
    EXPECT_THAT(verdict(remove_socket(kit, kit.find_socket("street"))), is_bad_input("is on 5 prototypes"));
    EXPECT_EQ(verdict(remove_socket(kit, kit.find_socket("barrier"))), "done");
    EXPECT_THAT(kit.sockets.at(1).connects, ElementsAre("street"));
}

TEST(KitEdits, PartingSocketsUnlistsThemBothWays) {
    Kit kit = *handed_kit();
    set_sockets_join(kit, 1, 0, false);
    EXPECT_FALSE(sockets_join(kit, 0, 1));
}

} // namespace
} // namespace cityloom::test
