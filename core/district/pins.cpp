#include "core/district/pins.hpp"

#include "core/base/maths.hpp"
#include "core/base/text.hpp"

#include <fmt/core.h>

namespace cityloom {
namespace {

Result<PinnedCell> resolve(const Pin& pin, const CellGrid& grid, const VariantTable& table) {
    if (!grid.contains(pin.cell))
        return bad_input(fmt::format("the pin's cell {} is not in the district", readable(pin.cell)),
                         "Move or remove the pin; it takes a cell's numbers, not metres")
            .at("cell");
    const int prototype = table.kit().find_prototype(pin.prototype);
    if (prototype < 0)
        return bad_input(fmt::format("unknown prototype \"{}\"", pin.prototype),
                         suggest(pin.prototype, table.kit().prototype_names()))
            .at("prototype");
    if (Result<> valid = check_rotation(pin.rotation.value_or(0)); !valid)
        return std::move(valid).error().at("rotation");

    wfc::VariantSet options = table.where([&](const Variant& variant) {
        return variant.prototype == prototype && pin.rotation.value_or(variant.rotation) == variant.rotation &&
               pin.mirrored.value_or(variant.mirrored) == variant.mirrored;
    });
    if (options.empty())
        return bad_input(fmt::format("the kit does not allow \"{}\" in this rotation or mirroring", pin.prototype),
                         "Allow it in the kit, or leave it out of the pin");
    return PinnedCell{grid.box.index_of(pin.cell), std::move(options)};
}

/// A pose that joins the pins next to it, and that opens out of the district only if it has to.
int choose_pose(const PinnedCell& pin, const std::map<int, wfc::VariantSet>& poses, const CellGrid& grid,
                const VariantTable& table, Seed seed) {
    wfc::VariantSet options = pin.options;
    const auto prefer = [&options](wfc::VariantSet fewer) {
        if (!fewer.empty()) options = std::move(fewer);
    };
    for (const Side side : compass)
        if (const auto next = poses.find(grid.next(pin.cell, side)); next != poses.end())
            prefer(options & table.rules()->support(next->second, opposite(side), 0));
    for (const Ground kind : {Ground::Hole, Ground::Outside})
        for (const Side side : compass)
            if (has(grid.sides_facing(pin.cell, kind), side)) prefer(options - table.open_on(side));
    return Random(grid.hash(seed, pin.cell)).pick(options.members());
}

} // namespace

Result<std::vector<PinnedCell>> resolve_pins(const DistrictSettings& district, const CellGrid& grid,
                                             const VariantTable& table) {
    std::vector<PinnedCell> pins;
    std::set<int> taken;
    for (const Pin& pin : district.pins) {
        const std::string place = fmt::format("pins.{}", pins.size());
        Result<PinnedCell> found = resolve(pin, grid, table);
        if (!found) return std::move(found).error().under(place).at(pin.cell);
        if (!taken.insert(found->cell).second)
            return bad_input(fmt::format("two pins are on the cell {}", readable(pin.cell)), "Keep one")
                .at(place)
                .at(pin.cell);
        pins.push_back(std::move(*found));
    }
    return pins;
}

PinnedWays::PinnedWays(std::span<const PinnedCell> pins, const CellGrid& grid, const VariantTable& table, Seed seed) {
    std::map<int, wfc::VariantSet> poses;
    for (const PinnedCell& pin : pins) {
        pinned_.insert(pin.cell);
        poses[pin.cell] = pin.options;
    }
    std::map<int, const Variant*> chosen;
    for (const PinnedCell& pin : pins) {
        const int pose = choose_pose(pin, poses, grid, table, mix(seed, Stage::Pins));
        poses[pin.cell] = wfc::VariantSet(count_of(table.variants()));
        poses[pin.cell].insert(pose);
        chosen[pin.cell] = &table.variants()[pose];
        if (table.solid().contains(pose)) solid_.push_back(pin.cell);
    }

    std::set<int> facing;
    for (const auto& [cell, variant] : chosen) {
        for (const Side side : compass) {
            const int next = grid.next(cell, side);
            const bool is_open = has(variant->open, side);
            if (is_open || table.is_barrier(variant->sockets[number_of(side)])) facing.insert(next);
            if (!is_open || (is_pinned(next) && !has(chosen[next]->open, opposite(side)))) continue;
            ways_[cell] |= only(side);
            if (grid.inside(next)) ways_[next] |= only(opposite(side));
        }
    }
    facing_.assign(facing.begin(), facing.end());
    find_groups(grid);
}

Sides PinnedWays::ways(int cell) const {
    const auto found = ways_.find(cell);
    return found == ways_.end() ? Sides{0} : found->second;
}

const PinnedWays::Group* PinnedWays::group_of(int cell) const {
    const auto found = group_numbers_.find(cell);
    return found == group_numbers_.end() ? nullptr : &groups_[found->second];
}

std::vector<PinnedWays::Reached> PinnedWays::spread_from(int cell, const CellGrid& grid) const {
    std::vector<Reached> reached{{cell, cell, 0}};
    std::set<int> seen{cell};
    for (std::size_t head = 0; head < reached.size(); ++head) {
        const Reached at = reached[head];
        for (const Side side : compass) {
            const int next = grid.next(at.cell, side);
            if (has(ways(at.cell), side) && grid.inside(next) && seen.insert(next).second)
                reached.push_back({next, at.cell, at.steps + 1});
        }
    }
    return reached;
}

void PinnedWays::find_groups(const CellGrid& grid) {
    for (const int first : pinned_) {
        if (ways(first) == 0 || group_of(first)) continue;
        Group group;
        for (const Reached& reached : spread_from(first, grid)) {
            group_numbers_[reached.cell] = count_of(groups_);
            group.cells.push_back(reached.cell);
            if (!is_pinned(reached.cell)) group.ports.push_back(reached.cell);
        }
        groups_.push_back(std::move(group));
    }
}

} // namespace cityloom
