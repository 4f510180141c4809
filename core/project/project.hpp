#pragma once

#include "core/base/random.hpp"
#include "core/district/district_settings.hpp"

namespace cityloom {

/// Where a district's frame lies in the world: turned about its origin, then moved.
struct Placement {
    Point origin{};
    double rotation = 0;
    double elevation = 0;

    Point to_world(Point local) const;
    Point to_local(Point world) const;

    friend bool operator==(const Placement&, const Placement&) = default;
};

/// A district as the project lists it. Only its kit and its settings decide its tiles.
struct DistrictEntry {
    std::string name{};
    Path kit{}; ///< A full path; the file has it relative.
    bool hidden = false;
    Placement placement{};
    DistrictSettings settings{};
    int id = 0; ///< Tells districts apart while the list is edited. It is not saved.

    friend bool operator==(const DistrictEntry&, const DistrictEntry&) = default;
};

/// A picture laid on the ground in the editor, to trace outlines from.
struct ReferenceImage {
    Path image{};
    Point origin{};
    double width = 600;
    double opacity = 0.8;

    friend bool operator==(const ReferenceImage&, const ReferenceImage&) = default;
};

struct Project {
    Seed seed = 1;
    std::vector<DistrictEntry> districts{};
    std::optional<ReferenceImage> reference{};

    friend bool operator==(const Project&, const Project&) = default;
};

Settings settings_of(Project& project);
Settings settings_of(DistrictEntry& district);
Settings settings_of(Placement& placement);
Settings settings_of(ReferenceImage& reference);

/// A seed that no one chose, short enough to note down.
Seed draw_seed();

/// "districts.2", the key path of a district.
std::string district_place(int index);

} // namespace cityloom
