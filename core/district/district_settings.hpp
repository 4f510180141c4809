#pragma once

#include "core/base/settings.hpp"
#include "core/geometry/polygon.hpp"
#include "core/kit/variant_table.hpp"

namespace cityloom {

enum class Mode : std::uint8_t { Maze, Connected, Mockup };
inline constexpr std::array<std::string_view, 3> mode_names{"maze", "connected", "mockup"};

struct MazeSettings {
    Spot start{};
    Spot finish{};
    std::optional<double> solution_length{};
    std::optional<int> waypoints{};
    int branch_depth = 3;
    double branch_density = 0.6;
    int secondary_depth = 4;
    int loops = 0;

    friend bool operator==(const MazeSettings&, const MazeSettings&) = default;
};

struct Pin {
    Cell cell{};
    std::string prototype{};
    std::optional<int> rotation{};
    std::optional<bool> mirrored{};

    friend bool operator==(const Pin&, const Pin&) = default;
};

/// All that decides a district's tiles, besides its kit and the seed. It is in the district's own frame.
struct DistrictSettings {
    Ring outline{};
    std::vector<Ring> holes{};
    bool smooth = false;
    int levels = 1;
    Mode mode = Mode::Maze;
    bool border = true;
    int unreachable = 0;
    int seed_offset = 0;
    std::optional<MazeSettings> maze{};
    std::vector<Pin> pins{};
    WeightOverrides weights{};

    /// A ring of this district as it bounds the cells: without repeats, and as a curve if `smooth`.
    Ring traced(const Ring& ring) const { return smooth ? smoothed(ring) : without_repeats(ring); }

    friend bool operator==(const DistrictSettings&, const DistrictSettings&) = default;
};

Settings settings_of(MazeSettings& maze);
Settings settings_of(DistrictSettings& district);

/// Refuses settings that are malformed whatever the seed. Places are key paths inside the district.
Result<> validate(const DistrictSettings& district, const Kit& kit);

} // namespace cityloom
