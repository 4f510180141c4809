#include "tests/support/matchers.hpp"

namespace cityloom::test {
namespace {

int cells_in(const Ring& outline, const std::vector<Ring>& holes = {}) {
    return find_cells({.outline = outline, .holes = holes}, tile).value().cell_count;
}

TEST(Cells, AreThoseWhoseCentresAreInsideTheOutlineAndOutsideTheHoles) {
    Random random(3);
    for (int round = 0; round < 100; ++round) {
        const DistrictSettings settings = random_district(random);
        const CellGrid grid = find_cells(settings, tile).value();
        grid.box.grown(2).for_each([&](Cell cell) {
            const auto holds = [&](const Ring& ring) { return contains(ring, centre_of(cell, tile)); };
            ASSERT_EQ(grid.contains(cell), holds(settings.outline) && std::ranges::none_of(settings.holes, holds));
        });
    }
}

TEST(Cells, ACentreOnARingIsLeftOut) {
    EXPECT_EQ(cells_in({{15, 15}, {105, 15}, {105, 105}, {15, 105}}), 4);
    EXPECT_EQ(cells_in({{0, 0}, {120, 0}, {120, 120}}), 6);
    EXPECT_EQ(cells_in(rectangle(4, 4), {{{45, 45}, {75, 45}, {75, 75}, {45, 75}}}), 12);
}

TEST(Cells, WindingAndARepeatedClosingCornerChangeNothing) {
    DistrictSettings settings = maze(9, 7, 30);
    const District plain_way = sound(settings);
    std::ranges::reverse(settings.outline);
    settings.outline.push_back(settings.outline.front());
    EXPECT_EQ(sound(settings).tiles, plain_way.tiles);
}

TEST(Cells, BadOutlinesAreRefusedWithTheirCause) {
    const auto with_outline = [](const Ring& outline) { return attempt({.outline = outline, .mode = Mode::Mockup}); };
    EXPECT_THAT(with_outline({{0, 0}, {90, 90}, {90, 0}, {0, 90}}), is_bad_input("crosses itself"));
    EXPECT_THAT(with_outline({}), is_bad_input("is empty"));
    EXPECT_THAT(with_outline({{0, 0}, {50, 50}, {90, 90}}), is_bad_input("lie on one line"));
    EXPECT_THAT(with_outline({{0, 0}, {10, 0}, {0, 10}}), is_bad_input("no 30 m cell has its centre inside"));
    EXPECT_THAT(with_outline(rectangle(5000, 5000)), is_bad_input("past the limit"));
}

TEST(Border, RingsAClosedDistrictWithItsCornersAndFacesIt) {
    DistrictSettings settings = maze(6, 5);
    settings.holes = {{{60, 60}, {90, 60}, {90, 90}, {60, 90}}};
    const District district = sound(settings);
    std::map<Cell, int> rotations;
    for (const BorderPiece& piece : district.borders) rotations[piece.cell] = piece.rotation;
    EXPECT_EQ(district.borders.size(), 8 * 7 - 6 * 5);
    EXPECT_EQ(rotations.at({2, -1}), 0);
    EXPECT_EQ(rotations.at({6, 2}), 90);
    EXPECT_EQ(rotations.at({-1, -1}), 0);
    EXPECT_EQ(rotations.at({6, 5}), 180);
    settings.border = false;
    EXPECT_EQ(sound(settings).borders.size(), 0);
}

} // namespace
} // namespace cityloom::test
