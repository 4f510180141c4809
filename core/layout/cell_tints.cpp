#include "core/layout/cell_tints.hpp"

namespace cityloom {

Rgba colour_of(Role role) {
    constexpr std::uint8_t strength = 170;
    switch (role) {
    case Role::Route: return rgb(0xe69f00, strength);
    case Role::Branch: return rgb(0x56b4e9, strength);
    case Role::Access: return rgb(0xf0e442, strength);
    case Role::Secondary: return rgb(0x009e73, strength);
    case Role::Street: return rgb(0x0072b2, strength);
    case Role::Unreachable: return rgb(0xcc79a7, strength);
    case Role::Solid: return rgb(0x3a3f48, strength);
    case Role::None: break;
    }
    return {};
}

Rgba heat_colour(double amount) {
    constexpr std::array stops{rgb(0x2b2d6e), rgb(0x2a6f97), rgb(0x2aa58a), rgb(0x8fd055), rgb(0xfbe84a)};
    const double along = std::clamp(amount, 0.0, 1.0) * (stops.size() - 1);
    const int first = std::min(static_cast<int>(along), static_cast<int>(stops.size()) - 2);
    const auto blend = [&](std::uint8_t Rgba::* channel) {
        return static_cast<std::uint8_t>(stops[first].*channel +
                                         (along - first) * (stops[first + 1].*channel - stops[first].*channel));
    };
    return {blend(&Rgba::r), blend(&Rgba::g), blend(&Rgba::b), 255};
}

Tint role_tint(const District& district) {
    return cell_tint(district.grid, [&](int cell) { return colour_of(district.plan.roles[cell]); });
}

} // namespace cityloom
