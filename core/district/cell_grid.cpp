#include "core/district/cell_grid.hpp"

#include "core/base/maths.hpp"
#include "core/base/text.hpp"

#include <fmt/core.h>

#include <cmath>

namespace cityloom {
namespace {

constexpr double max_cells = 4096.0 * 4096.0;
constexpr double max_cells_across = 16'000;
constexpr double max_cell_coordinate = 1e8;
/// A centre this near to a ring, in metres, is on it: typed decimals are not exact.
constexpr double on_ring = 5e-7;

/// Writes `within` over the cells whose centres a ring encloses, and `on` over those whose centres lie on it.
void paint(CellGrid& grid, const Ring& ring, Ground within, Ground on) {
    const CellBox& box = grid.box;
    // The first row or column whose centre is at or past `metres`, held inside the box.
    const auto first_from = [&](double metres, int least, int most) {
        return static_cast<int>(std::clamp<double>(std::ceil(metres / grid.tile_size - 0.5), least, most));
    };
    const auto fill = [&](int y, double west, double east, Ground kind) {
        const auto row = grid.ground.begin() + box.index_of({box.min.x, y, 0});
        std::fill(row + (first_from(west, box.min.x, box.end.x) - box.min.x),
                  row + (first_from(east, box.min.x, box.end.x) - box.min.x), kind);
    };
    const auto for_each_row_of_each_side = [&](auto visit) {
        for (int i = 0; i < count_of(ring); ++i) {
            Point low = ring[i];
            Point high = ring[(i + 1) % count_of(ring)];
            if (low.y > high.y) std::swap(low, high); // so that both windings round alike
            const int end = first_from(high.y + on_ring, box.min.y, box.end.y);
            for (int y = first_from(low.y - on_ring, box.min.y, box.end.y); y < end; ++y)
                visit(y, (y + 0.5) * grid.tile_size, low, high);
        }
    };
    const auto x_at = [](double y, Point low, Point high) {
        return low.x + std::clamp((y - low.y) / (high.y - low.y), 0.0, 1.0) * (high.x - low.x);
    };

    std::vector<std::vector<double>> crossings(box.height());
    for_each_row_of_each_side([&](int y, double metres, Point low, Point high) {
        if (low.y <= metres && metres < high.y) crossings[y - box.min.y].push_back(x_at(metres, low, high));
    });
    for (int y = box.min.y; y < box.end.y; ++y) {
        std::vector<double>& row = crossings[y - box.min.y];
        std::ranges::sort(row);
        for (int i = 0; i + 1 < count_of(row); i += 2) fill(y, row[i], row[i + 1], within);
    }
    for_each_row_of_each_side([&](int y, double metres, Point low, Point high) {
        const double a = low.y == high.y ? low.x : x_at(metres - on_ring, low, high);
        const double b = low.y == high.y ? high.x : x_at(metres + on_ring, low, high);
        fill(y, std::min(a, b) - on_ring, std::max(a, b) + on_ring, on);
    });
}

Result<CellBox> box_around(const Ring& outline, double tile_size, int levels) {
    const Rectangle bounds = bounds_of(outline);
    const Point low{std::floor(bounds.min.x / tile_size), std::floor(bounds.min.y / tile_size)};
    const Point high{std::ceil(bounds.max.x / tile_size), std::ceil(bounds.max.y / tile_size)};
    const Point size = high - low;
    if (size.x * size.y * levels > max_cells || std::max(size.x, size.y) > max_cells_across)
        return bad_input(fmt::format("the outline spans {} x {} x {} cells of {:g} m, past the limit of {} in all and "
                                     "{} each way",
                                     readable(size.x), readable(size.y), levels, tile_size, readable(max_cells),
                                     readable(max_cells_across)),
                         "Check that the outline and the tile size are both in metres, or split the district");
    if (std::max({-low.x, -low.y, high.x, high.y}) > max_cell_coordinate)
        return bad_input(fmt::format("the outline is over {} cells from the origin", readable(max_cell_coordinate)),
                         "Draw it near the origin, and move it with its placement");
    return CellBox{{static_cast<int>(low.x), static_cast<int>(low.y), 0},
                   {static_cast<int>(high.x), static_cast<int>(high.y), levels}}
        .grown(1);
}

} // namespace

Cell cell_containing(Point point, double tile_size, int level) {
    const auto along = [&](double metres) {
        return static_cast<int>(std::clamp(std::floor(metres / tile_size), -1e9, 1e9));
    };
    return {along(point.x), along(point.y), level};
}

Point centre_of(Cell cell, double tile_size) {
    return {(cell.x + 0.5) * tile_size, (cell.y + 0.5) * tile_size};
}

Result<CellGrid> find_cells(const DistrictSettings& district, double tile_size) {
    const Ring outline = district.traced(district.outline);
    Result<CellBox> box = box_around(outline, tile_size, district.levels);
    if (!box) return std::move(box).error().at("outline");

    CellGrid grid{*box, tile_size, std::vector(box->volume(), Ground::Outside), 0, box->strides()};
    paint(grid, outline, Ground::Inside, Ground::Outside);
    for (const Ring& hole : district.holes) paint(grid, district.traced(hole), Ground::Hole, Ground::Hole);
    const int floor_size = box->width() * box->height();
    for (int level = 1; level < district.levels; ++level)
        std::copy_n(grid.ground.begin(), floor_size, grid.ground.begin() + level * floor_size);

    grid.cell_count = static_cast<int>(std::ranges::count(grid.ground, Ground::Inside));
    if (grid.cell_count == 0)
        return bad_input(fmt::format("the outline is empty: no {:g} m cell has its centre inside it{}", tile_size,
                                     district.holes.empty() ? "" : " and outside its holes"),
                         "Make it larger")
            .at("outline");
    return grid;
}

} // namespace cityloom
