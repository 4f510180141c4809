#pragma once

#include "core/district/maze/route.hpp"
#include "core/district/pins.hpp"
#include "core/wfc/problem.hpp"

namespace cityloom {

struct Gate {
    Cell cell{};
    Side side = Side::East;
};

struct BorderPiece {
    Cell cell{};
    int rotation = 0; ///< Turns the prefab's north side to the district, or at a corner its north-east.
    int prefab = 0;   ///< An index into the kit's border prefabs.
};

/// A generated district, in its own frame. Its arrays are indexed like the grid's box.
struct District {
    std::shared_ptr<const VariantTable> table{};
    Seed seed = 0;
    CellGrid grid{};
    std::vector<PinnedCell> pins{};
    StreetPlan plan{};
    wfc::Tiles tiles{};
    std::vector<Gate> gates{};
    std::vector<BorderPiece> borders{};

    const Variant& variant_at(int cell) const { return table->variants()[tiles[cell]]; }
    /// Which of its prototype's prefabs a variant shows in a cell, all being equally likely; 0 if there are none.
    int prefab_index(Cell cell, int variant) const;
    /// Whether one can walk out of `cell` by `side`, to another cell or through a gate.
    bool is_open(int cell, Side side) const;
    /// What the solver was given. A debugger records its trace from this.
    Result<wfc::Problem> problem() const;

    /// Calls `visit(cell, index)` for each cell, level by level and row by row from the south-west.
    template <class Visit>
    void for_each_tile(Visit visit) const {
        int index = 0;
        grid.box.for_each([&](Cell cell) {
            if (grid.inside(index)) visit(cell, index);
            ++index;
        });
    }
};

/// A run that may have failed. The district then holds what was reached: its cells, perhaps a plan, and no tiles.
struct DistrictRun {
    District district{};
    std::optional<Error> error{};
};

/// Cells, then a street plan, then the collapse. The same arguments give the same result everywhere.
/// Places in errors are key paths inside the district.
DistrictRun run_district(const DistrictSettings& settings, const std::shared_ptr<const Kit>& kit, Seed seed,
                         const std::stop_token& stop = {});

/// As run_district, for callers with no use for a failed run.
Result<District> generate_district(const DistrictSettings& settings, const std::shared_ptr<const Kit>& kit, Seed seed,
                                   const std::stop_token& stop = {});

/// The route lengths that a maze district is sure to meet with this seed, pins aside.
Result<StepRange> route_range_of(const DistrictSettings& settings, const District& district,
                                 const std::stop_token& stop = {});

} // namespace cityloom
