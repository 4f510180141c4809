#include "core/district/district_settings.hpp"

#include "core/base/maths.hpp"
#include "core/base/text.hpp"

#include <fmt/core.h>

#include <cmath>

namespace cityloom {
namespace {

constexpr int max_corners = 20'000;
constexpr int max_holes = 1'000;
constexpr int max_pins = 50'000;

Result<> validate_ring(const DistrictSettings& district, const Ring& given, std::string_view noun) {
    for (int i = 0; i < count_of(given); ++i)
        if (std::isnan(given[i].x + given[i].y) ||
            std::max(std::abs(given[i].x), std::abs(given[i].y)) > max_coordinate)
            return bad_input(fmt::format("the corner is over {} m from the origin", readable(max_coordinate)),
                             "Check that coordinates are in metres")
                .at(std::to_string(i));
    const Ring ring = district.traced(given);
    if (ring.size() < 3)
        return bad_input(fmt::format("the {} is empty: it has {}", noun, counted(count_of(ring), "distinct corner")),
                         "Give it at least 3");
    const auto crossing = find_self_crossing(ring);
    if (!crossing) return {};

    if (std::ranges::all_of(ring, [&](Point corner) { return cross(ring[1] - ring[0], corner - ring[0]) == 0; }))
        return bad_input(fmt::format("the {} is empty: its corners lie on one line", noun), "Move one off the line");
    const auto side = [&](int first) {
        const Point a = ring[first];
        const Point b = ring[(first + 1) % count_of(ring)];
        return fmt::format("the side from ({:g}, {:g}) to ({:g}, {:g})", a.x, a.y, b.x, b.y);
    };
    return bad_input(fmt::format("the {}{} crosses itself: {} meets {}", district.smooth ? "smoothed " : "", noun,
                                 side(crossing->first), side(crossing->second)),
                     "Move or reorder its corners");
}

Result<> validate_shape(const DistrictSettings& district) {
    std::size_t corners = district.outline.size();
    for (const Ring& hole : district.holes) corners += hole.size();
    if (corners > max_corners || district.holes.size() > max_holes)
        return bad_input(fmt::format("the shape is past the limit of {} or {}", counted(max_corners, "corner"),
                                     counted(max_holes, "hole")),
                         "Simplify it")
            .at("outline");
    if (Result<> valid = validate_ring(district, district.outline, "outline"); !valid)
        return std::move(valid).error().under("outline");
    for (int i = 0; i < count_of(district.holes); ++i)
        if (Result<> valid = validate_ring(district, district.holes[i], "hole"); !valid)
            return std::move(valid).error().under(fmt::format("holes.{}", i));
    return {};
}

Result<> validate_weights(const WeightOverrides& weights, const Kit& kit) {
    for (const auto& [name, weight] : weights) {
        if (kit.find_prototype(name) < 0)
            return bad_input(fmt::format("unknown prototype \"{}\"", name), suggest(name, kit.prototype_names()))
                .at("weights." + name);
        if (Result<> in_range = check_ranges_of(Prototype{.weight = weight}); !in_range)
            return std::move(in_range).error().at("weights." + name);
    }
    return {};
}

} // namespace

Settings settings_of(MazeSettings& maze) {
    return {
        {.key = "start",
         .label = "Start",
         .field = &maze.start,
         .help = "A point in the route's first cell.",
         .unit = "m",
         .min = -max_coordinate,
         .max = max_coordinate,
         .required = true},
        {.key = "finish",
         .label = "Finish",
         .field = &maze.finish,
         .help = "A point in the route's last cell.",
         .unit = "m",
         .min = -max_coordinate,
         .max = max_coordinate,
         .required = true},
        {.key = "solution_length",
         .label = "Route length",
         .field = &maze.solution_length,
         .help = "The route's length, met to within one tile. Without it the route is the shortest.",
         .unit = "m",
         .max = 1e12,
         .usual_max = 10'000},
        {.key = "waypoints",
         .label = "Waypoints",
         .field = &maze.waypoints,
         .help = "The most far-flung cells that the route winds through; chosen from the length if not given. 0 gives "
                 "the shortest route.",
         .max = 1'000,
         .usual_max = 16},
        {.key = "branch_depth",
         .label = "Branch depth",
         .field = &maze.branch_depth,
         .help = "How far a dead end may lead from the route.",
         .unit = "steps",
         .max = 1e8,
         .usual_max = 20},
        {.key = "branch_density",
         .label = "Branch density",
         .field = &maze.branch_density,
         .help = "The chance that a branch starts, or forks, where it has room.",
         .max = 1,
         .usual_max = 1},
        {.key = "loops",
         .label = "Loops",
         .field = &maze.loops,
         .help = "Cycles through the branches. The route stays the only shortest solution.",
         .max = 1e8,
         .usual_max = 30},
        {.key = "secondary_depth",
         .label = "Secondary depth",
         .field = &maze.secondary_depth,
         .help = "How deep the small mazes are that fill the rest of an open district.",
         .unit = "steps",
         .max = 1e8,
         .usual_max = 20},
    };
}

Settings settings_of(DistrictSettings& district) {
    return {
        {.key = "mode",
         .label = "Mode",
         .field = Choice::of(district.mode, mode_names),
         .help = "A maze around one route; one connected street network; or a mockup from the sockets alone.",
         .required = true},
        {.key = "border",
         .label = "Closed border",
         .field = &district.border,
         .help = "Ring the district with border prefabs and let no street out. An open district has gates."},
        {.key = "smooth",
         .label = "Smooth outline",
         .field = &district.smooth,
         .help = "Bound the cells by a curve through the corners of the outline and of each hole."},
        {.key = "unreachable",
         .label = "Unreachable",
         .field = &district.unreachable,
         .help = "How many cells are made solid at random, without cutting the streets. A mockup has none.",
         .unit = "cells",
         .max = 1e8,
         .usual_max = 200},
        {.key = "levels",
         .label = "Levels",
         .field = &district.levels,
         .help = "How many layers of cells a mockup has. The other modes have one.",
         .min = 1,
         .max = 64,
         .usual_max = 8},
        {.key = "seed_offset",
         .label = "Seed offset",
         .field = &district.seed_offset,
         .help = "Rerolls this district alone. If not given, it is the district's position in the list.",
         .max = 1e9},
    };
}

Result<> validate(const DistrictSettings& district, const Kit& kit) {
    RETURN_IF_FAILED(check_ranges_of(district));
    if (district.maze)
        if (Result<> in_range = check_ranges_of(*district.maze); !in_range)
            return std::move(in_range).error().under("maze");
    if (district.mode == Mode::Maze && !district.maze)
        return bad_input("a maze needs a Start and a Finish", R"(Add "maze": {"start": [x, y], "finish": [x, y]})")
            .at("maze");
    if (district.levels > 1 && district.mode != Mode::Mockup)
        return bad_input("only a mockup can have several levels", "Use 1 level, or the mockup mode").at("levels");
    if (district.pins.size() > max_pins)
        return bad_input("the district is past the limit of " + counted(max_pins, "pin"), "Use fewer").at("pins");
    RETURN_IF_FAILED(validate_shape(district));
    return validate_weights(district.weights, kit);
}

} // namespace cityloom
