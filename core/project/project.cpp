#include "core/project/project.hpp"

#include "core/base/maths.hpp"

#include <random>

namespace cityloom {

Point Placement::to_world(Point local) const {
    return origin + rotated(local, direction_of(rotation));
}

Point Placement::to_local(Point world) const {
    return rotated(world - origin, direction_of(-rotation));
}

Settings settings_of(Project& project) {
    return {{.key = "seed",
             .label = "Seed",
             .field = &project.seed,
             .help = "Decides every random choice. 0 draws a new seed at each run, and reports it.",
             .required = true}};
}

Settings settings_of(DistrictEntry& district) {
    return {
        {.key = "name",
         .label = "Name",
         .field = &district.name,
         .help = "Its name in the editor and the layout.",
         .required = true},
        {.key = "hidden",
         .label = "Hidden",
         .field = &district.hidden,
         .help = "Leave it out of the editor's viewport. It is still generated, rendered and exported."},
    };
}

Settings settings_of(Placement& placement) {
    return {
        {.key = "origin",
         .label = "Origin",
         .field = &placement.origin,
         .help = "Where the district's (0, 0) lies in the world.",
         .unit = "m",
         .min = -max_coordinate,
         .max = max_coordinate},
        {.key = "rotation",
         .label = "Rotation",
         .field = &placement.rotation,
         .help = "How far it is turned about that point, counter-clockwise.",
         .unit = "°",
         .min = -36'000,
         .max = 36'000},
        {.key = "elevation",
         .label = "Elevation",
         .field = &placement.elevation,
         .help = "The height of its floor.",
         .unit = "m",
         .min = -max_coordinate,
         .max = max_coordinate},
    };
}

Settings settings_of(ReferenceImage& reference) {
    return {
        {.key = "origin",
         .label = "Corner",
         .field = &reference.origin,
         .help = "Where its south-west corner lies.",
         .unit = "m",
         .min = -max_coordinate,
         .max = max_coordinate},
        {.key = "width",
         .label = "Width",
         .field = &reference.width,
         .help = "Its size from west to east.",
         .unit = "m",
         .min = 0.01,
         .max = max_coordinate},
        {.key = "opacity",
         .label = "Opacity",
         .field = &reference.opacity,
         .help = "How strongly it shows.",
         .max = 1,
         .usual_max = 1},
    };
}

Seed draw_seed() {
    return 1 + std::random_device{}() % 999'999;
}

std::string district_place(int index) {
    return "districts." + std::to_string(index);
}

} // namespace cityloom
