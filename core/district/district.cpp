#include "core/district/district.hpp"

#include "core/base/maths.hpp"
#include "core/district/plan_search.hpp"
#include "core/district/rim.hpp"
#include "core/district/tile_rules.hpp"

namespace cityloom {
namespace {

constexpr int most_plans_solved = 6;

Result<wfc::Tiles> collapse(const District& district, const StreetPlan& plan, const std::stop_token& stop) {
    const TileRules rules(district.grid, plan, *district.table, district.pins);
    const Result<wfc::Problem> problem = rules.problem(mix(district.seed, Stage::Collapse));
    RETURN_IF_FAILED(problem);
    wfc::Tiles tiles(district.grid.size(), wfc::undecided);
    if (const wfc::Solution solution = wfc::solve(*problem, problem->box, tiles, stop); !solution)
        return rules.explain(solution.error());
    return tiles;
}

/// If no plan can be tiled, the first plan and its failure are what is left to look at.
Result<> plan_and_collapse(const DistrictSettings& settings, District& district, const std::stop_token& stop) {
    PlanSearch search(settings, district, stop);
    Result<StreetPlan> first = search.first();
    RETURN_IF_FAILED(first);
    district.plan = std::move(*first);

    Result<wfc::Tiles> tiles = collapse(district, district.plan, stop);
    for (int solved = 1; !tiles && solved < most_plans_solved; ++solved) {
        std::optional<StreetPlan> other = search.another();
        if (!other) break;
        if (Result<wfc::Tiles> other_tiles = collapse(district, *other, stop)) {
            district.plan = std::move(*other);
            tiles = std::move(other_tiles);
        }
    }
    if (stop.stop_requested()) return cancelled();
    RETURN_IF_FAILED(tiles);
    district.tiles = std::move(*tiles);
    return {};
}

Result<> fill(const DistrictSettings& settings, District& district, const std::stop_token& stop) {
    RETURN_IF_FAILED(validate(settings, district.table->kit()));
    Result<CellGrid> grid = find_cells(settings, district.table->kit().tile_size);
    RETURN_IF_FAILED(grid);
    district.grid = std::move(*grid);
    Result<std::vector<PinnedCell>> pins = resolve_pins(settings, district.grid, *district.table);
    RETURN_IF_FAILED(pins);
    district.pins = std::move(*pins);

    RETURN_IF_FAILED(plan_and_collapse(settings, district, stop));
    if (settings.border)
        district.borders = ring_with_border(district);
    else
        district.gates = find_gates(district);
    return {};
}

} // namespace

int District::prefab_index(Cell cell, int variant) const {
    const int count = count_of(table->prototype_of(variant).prefabs);
    return count < 2 ? 0 : below(mix(mix(seed, Stage::Prefabs), cell), count);
}

bool District::is_open(int cell, Side side) const {
    const int next = grid.next(cell, side);
    return has(variant_at(cell).open, side) && (!grid.inside(next) || has(variant_at(next).open, opposite(side)));
}

Result<wfc::Problem> District::problem() const {
    return TileRules(grid, plan, *table, pins).problem(mix(seed, Stage::Collapse));
}

DistrictRun run_district(const DistrictSettings& settings, const std::shared_ptr<const Kit>& kit, Seed seed,
                         const std::stop_token& stop) {
    DistrictRun run;
    run.district.table = std::make_shared<VariantTable>(kit, settings.weights);
    run.district.seed = mix(mix(seed, Stage::District), static_cast<std::uint64_t>(settings.seed_offset));
    if (Result<> filled = fill(settings, run.district, stop); !filled) run.error = std::move(filled).error();
    return run;
}

Result<District> generate_district(const DistrictSettings& settings, const std::shared_ptr<const Kit>& kit, Seed seed,
                                   const std::stop_token& stop) {
    DistrictRun run = run_district(settings, kit, seed, stop);
    if (run.error) return std::move(*run.error);
    return std::move(run.district);
}

Result<StepRange> route_range_of(const DistrictSettings& settings, const District& district,
                                 const std::stop_token& stop) {
    const PinnedWays no_pins;
    return find_route_range({settings, district.grid, no_pins, {}, mix(district.seed, 0), false, stop});
}

} // namespace cityloom
