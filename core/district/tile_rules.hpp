#pragma once

#include "core/district/pins.hpp"
#include "core/wfc/solver.hpp"

namespace cityloom {

StreetShapes street_shapes_of(const VariantTable& table);

/// Puts a street plan and the pins in the solver's terms, and the solver's failures in the designer's.
class TileRules {
public:
    TileRules(const CellGrid& grid, const StreetPlan& plan, const VariantTable& table,
              std::span<const PinnedCell> pins);

    /// Whether a pin agrees with the plan and with what its neighbours may be. The solver has the last word.
    bool admits(const PinnedCell& pin) const;

    /// Fails if the kit has no tile for some cell, and says which tile.
    Result<wfc::Problem> problem(Seed seed) const;

    Error explain(const wfc::Failure& failure) const;
    /// For a pin that is not admitted.
    Error explain(const PinnedCell& pin) const;

private:
    /// What the plan asks of one cell's tile.
    struct Demand {
        Sides open = 0;
        Sides walled = 0;  ///< A wall between it and another cell, which either of them may provide.
        Sides blocked = 0; ///< The edge of the district, which only it can block.
        bool solid = false;

        int key() const { return open | walled << 4 | blocked << 8 | (solid ? 1 << 12 : 0); }
    };

    Demand demand_on(int cell) const;
    static wfc::Edges edges_of(const Demand& demand);
    wfc::VariantSet meeting(const Demand& demand) const;
    wfc::VariantSet options_for(int cell) const;
    Error missing_piece(int cell) const;

    const CellGrid& grid_;
    const StreetPlan& plan_;
    const VariantTable& table_;
    std::span<const PinnedCell> pins_;
    std::map<int, const PinnedCell*> pin_at_;
};

} // namespace cityloom
