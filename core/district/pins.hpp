#pragma once

#include "core/district/street_plan.hpp"

#include <map>
#include <set>

namespace cityloom {

/// A pin, looked up in the kit and the grid.
struct PinnedCell {
    int cell = 0;
    wfc::VariantSet options{};
};

/// In the order of `district.pins`.
Result<std::vector<PinnedCell>> resolve_pins(const DistrictSettings& district, const CellGrid& grid,
                                             const VariantTable& table);

/// The ways that pins would have open, given one pose for each. They only steer a plan: a plan is sound whatever it
/// makes of them, and it is the solver that enforces the pins.
class PinnedWays {
public:
    /// Pinned cells and the unpinned neighbours, or ports, that their streets run into, joined by those streets.
    struct Group {
        std::vector<int> cells;
        std::vector<int> ports;
    };

    struct Reached {
        int cell;
        int from; ///< The cell before it; for the first, itself.
        int steps;
    };

    PinnedWays() = default;
    PinnedWays(std::span<const PinnedCell> pins, const CellGrid& grid, const VariantTable& table, Seed seed);

    bool empty() const { return pinned_.empty(); }
    bool is_pinned(int cell) const { return pinned_.contains(cell); }
    /// The sides that should be open, those that lead out of the district included.
    Sides ways(int cell) const;

    const std::set<int>& pinned() const { return pinned_; }
    const std::vector<int>& solid() const { return solid_; }
    const std::vector<int>& facing() const { return facing_; }
    const std::vector<Group>& groups() const { return groups_; }
    const Group* group_of(int cell) const;

    /// The cells of a group along its streets, nearest to `cell` first.
    std::vector<Reached> spread_from(int cell, const CellGrid& grid) const;

private:
    void find_groups(const CellGrid& grid);

    std::set<int> pinned_;
    std::map<int, Sides> ways_;
    std::map<int, int> group_numbers_;
    std::vector<int> solid_;
    std::vector<int> facing_;
    std::vector<Group> groups_;
};

} // namespace cityloom
