#include "core/layout/summary.hpp"

#include "core/base/maths.hpp"
#include "core/base/text.hpp"

#include <fmt/format.h>

namespace cityloom {
namespace {

std::string role_counts(const District& district) {
    std::vector<std::string> parts;
    for (int role = 1; role < count_of(role_names); ++role)
        if (const auto count = std::ranges::count(district.plan.roles, static_cast<Role>(role)); count > 0)
            parts.push_back(fmt::format("{} {}", count, role_names[role]));
    return fmt::format("{}", fmt::join(parts, ", "));
}

} // namespace

double route_length(const District& district) {
    return std::max(count_of(district.plan.route) - 1, 0) * district.grid.tile_size;
}

std::string summary_of(const Layout& layout) {
    std::string text = fmt::format("seed {}\n", layout.seed);
    for (const PlacedDistrict& placed : layout.districts) {
        const District& district = *placed.district;
        const StreetPlan& plan = district.plan;
        text += fmt::format("district {:?}\n  cells {}: {}\n", placed.name, district.grid.cell_count,
                            role_counts(district));
        if (!plan.route.empty())
            text +=
                fmt::format("  route {:.10g} m: {}, {}\n", route_length(district),
                            counted(count_of(plan.route) - 1, "step"), counted(count_of(plan.waypoints), "waypoint"));
        if (!district.gates.empty()) text += fmt::format("  gates {}\n", district.gates.size());
        if (!district.borders.empty()) text += fmt::format("  border pieces {}\n", district.borders.size());
        for (const std::string& note : plan.notes) text += fmt::format("  note: {}\n", note);
    }
    return text + fmt::format("hash {:016x}\n", hash_of(layout));
}

} // namespace cityloom
