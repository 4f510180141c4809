#include "tests/support/samples.hpp"

#include "app/bundled.hpp"
#include "core/base/maths.hpp"

namespace cityloom::test {
namespace {

Ring random_star(Random& random, Point centre, double radius) {
    Ring ring;
    const int corners = random.between(3, 11);
    for (int i = 0; i < corners; ++i)
        ring.push_back(centre +
                       direction_of((i + random.uniform(0, 0.4)) * 360 / corners) * radius * random.uniform(0.45, 1));
    if (random.chance(0.5)) std::ranges::reverse(ring);
    return ring;
}

} // namespace

KitPtr blocks_kit() {
    static const KitPtr kit = load_shared_kit(default_kit()).value();
    return kit;
}

KitPtr changed(const KitPtr& kit, const std::function<void(Kit&)>& change) {
    Kit copy = *kit;
    change(copy);
    return std::make_shared<const Kit>(std::move(copy));
}

KitPtr streets_kit() {
    static const KitPtr kit = changed(blocks_kit(), [](Kit& plain) {
        std::erase_if(plain.prototypes, [](const Prototype& prototype) { return prototype.name.contains("barrier"); });
    });
    return kit;
}

KitPtr without(const KitPtr& kit, std::string_view prototype) {
    return changed(
        kit, [&](Kit& fewer) { fewer.prototypes.erase(fewer.prototypes.begin() + fewer.find_prototype(prototype)); });
}

KitPtr sparse_kit(int colours, int prototypes, Seed seed) {
    Random random(seed);
    Kit kit;
    for (int i = 0; i < colours; ++i) kit.sockets.push_back({"c" + std::to_string(i), true, {"c" + std::to_string(i)}});
    for (int i = 0; i < prototypes; ++i) {
        Prototype prototype{.name = "p" + std::to_string(i), .rotations = {0}};
        for (const Side side : compass) prototype.sockets[number_of(side)] = random.pick(kit.sockets).name;
        kit.prototypes.push_back(prototype);
    }
    return std::make_shared<const Kit>(std::move(kit));
}

Ring rectangle(int width, int height) {
    return {{0, 0}, {width * tile, 0}, {width * tile, height * tile}, {0, height * tile}};
}

Spot spot(int x, int y) {
    return {centre_of({x, y}, tile)};
}

DistrictSettings maze(int width, int height, std::optional<double> steps) {
    return {.outline = rectangle(width, height),
            .maze = MazeSettings{spot(0, 0), spot(width - 1, height - 1),
                                 steps ? std::optional(*steps * tile) : std::nullopt}};
}

DistrictSettings plain(int width, int height, Mode mode) {
    return {.outline = rectangle(width, height), .mode = mode};
}

DistrictSettings random_district(Random& random) {
    while (true) {
        DistrictSettings settings = plain(random.between(2, 16), random.between(2, 16), Mode::Maze);
        if (random.chance(0.7)) {
            const Point centre{random.uniform(-400, 400), random.uniform(-400, 400)};
            const double radius = random.uniform(120, 420);
            settings.outline = random_star(random, centre, radius);
            for (int holes = random.below(3); holes > 0; --holes)
                settings.holes.push_back(
                    random_star(random, centre + direction_of(random.below(360)) * radius * 0.2, radius * 0.2));
        }
        const Result<CellGrid> grid = find_cells(settings, tile);
        if (!grid || grid->cell_count < 4) continue;

        std::vector<Cell> cells;
        grid->box.for_each([&](Cell cell) {
            if (grid->contains(cell)) cells.push_back(cell);
        });
        random.shuffle(cells);
        MazeSettings& asked = settings.maze.emplace(spot(cells[0].x, cells[0].y), spot(cells[1].x, cells[1].y));
        if (random.chance(0.8)) asked.solution_length = random.uniform(0, 0.6) * grid->cell_count * tile;
        if (random.chance(0.4)) asked.waypoints = random.below(6);
        if (random.chance(0.3)) asked.loops = random.below(4);
        asked.branch_depth = random.below(7);
        asked.branch_density = random.uniform(0, 1);
        asked.secondary_depth = random.below(7);
        settings.mode = random.pick(std::array{Mode::Maze, Mode::Maze, Mode::Maze, Mode::Connected, Mode::Mockup});
        settings.border = random.chance(0.5);
        settings.unreachable = random.chance(0.3) ? random.below(grid->cell_count / 5 + 1) : 0;
        return settings;
    }
}

Document document_of(const DistrictSettings& settings, const KitPtr& kit, Seed seed) {
    return {"/city.json", {seed, {{.name = "Town", .kit = kit->file, .settings = settings}}}, {{kit->file, kit}}};
}

} // namespace cityloom::test
