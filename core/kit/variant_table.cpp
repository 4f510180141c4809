#include "core/kit/variant_table.hpp"

#include "core/base/maths.hpp"

#include <fmt/core.h>

#include <cmath>

namespace cityloom {

VariantTable::VariantTable(std::shared_ptr<const Kit> kit, const WeightOverrides& weights) : kit_(std::move(kit)) {
    std::map<std::string_view, int> socket_numbers{{"", no_socket}};
    for (int i = 0; i < count_of(kit_->sockets); ++i) socket_numbers[kit_->sockets[i].name] = i;
    find_joins(socket_numbers);
    for (int i = 0; i < count_of(kit_->prototypes); ++i) add_variants(i, socket_numbers);

    all_ = where([](const Variant&) { return true; });
    solid_ = where([this](const Variant& variant) {
        return variant.open == 0 && std::ranges::none_of(variant.sockets, [this](int s) { return is_barrier(s); });
    });
    for (const Side side : all_sides)
        open_on_[number_of(side)] = where([side](const Variant& variant) { return has(variant.open, side); });
    build_rules(weights);
}

bool VariantTable::joins(int a, int b) const {
    if (a == no_socket || b == no_socket) return blocks(a) && blocks(b);
    return joins_[a * kit_->sockets.size() + b];
}

std::string VariantTable::describe(int variant) const {
    const Variant& pose = variants_[variant];
    return fmt::format("{} {}°{}", prototype_of(variant).name, pose.rotation, pose.mirrored ? ", mirrored" : "");
}

void VariantTable::find_joins(const std::map<std::string_view, int>& socket_numbers) {
    const int count = count_of(kit_->sockets);
    joins_.resize(kit_->sockets.size() * count);
    joins_open_.resize(count);
    for (int a = 0; a < count; ++a) {
        for (const std::string& name : kit_->sockets[a].connects) {
            const int b = socket_numbers.at(name);
            joins_[a * count + b] = joins_[b * count + a] = true;
            if (!blocks(a)) joins_open_[b] = true;
            if (!blocks(b)) joins_open_[a] = true;
        }
    }
}

void VariantTable::add_variants(int prototype, const std::map<std::string_view, int>& socket_numbers) {
    const Prototype& source = kit_->prototypes[prototype];
    const auto socket_facing = [&](Side side, int rotation, bool mirrored) {
        if (side >= Side::Up) return socket_numbers.at(source.sockets[number_of(side)]);
        Side own = turned(side, -rotation / 90);
        if (mirrored && (own == Side::East || own == Side::West)) own = opposite(own);
        const int socket = socket_numbers.at(source.sockets[number_of(own)]);
        const std::string& image = kit_->sockets[socket].mirror;
        return mirrored && !image.empty() ? socket_numbers.at(image) : socket;
    };
    for (const bool mirrored : {false, true}) {
        if (mirrored && !source.mirror) break;
        for (const int rotation : {0, 90, 180, 270}) { // in this order however the file lists them
            if (std::ranges::count(source.rotations, rotation) == 0) continue;
            Variant variant{prototype, rotation, mirrored};
            for (const Side side : all_sides) {
                const int socket = variant.sockets[number_of(side)] = socket_facing(side, rotation, mirrored);
                if (!blocks(socket)) variant.open |= only(side);
            }
            variants_.push_back(variant);
        }
    }
}

void VariantTable::build_rules(const WeightOverrides& weights) {
    std::vector<double> shares;
    for (int variant = 0; variant < count_of(variants_); ++variant) {
        const Prototype& prototype = prototype_of(variant);
        const auto overridden = weights.find(prototype.name);
        const double weight = overridden == weights.end() ? prototype.weight : overridden->second;
        shares.push_back(weight / (count_of(prototype.rotations) * (prototype.mirror ? 2 : 1)));
    }
    placeable_ = wfc::VariantSet::where(count_of(shares), [&](int variant) { return shares[variant] > 0; });

    constexpr double heaviest_weight = 0x1p31;
    const double heaviest_share = std::ranges::max(shares);
    std::vector<wfc::VariantRule> rules;
    for (int variant = 0; variant < count_of(variants_); ++variant) {
        const double weight = shares[variant] > 0 ? std::round(shares[variant] / heaviest_share * heaviest_weight) : 0;
        rules.push_back({static_cast<std::uint32_t>(std::max(weight, 1.0)), variants_[variant].sockets});
    }
    rules_ = std::make_shared<wfc::Rules>(rules, [this](wfc::Relation relation, Side, int a, int b) {
        const auto rule = static_cast<EdgeRule>(relation);
        const bool is_open = !blocks(a) && !blocks(b);
        return joins(a, b) && (rule == EdgeRule::Free || is_open == (rule == EdgeRule::Open));
    });
}

} // namespace cityloom
