#pragma once

#include "core/kit/kit.hpp"
#include "core/wfc/rules.hpp"

#include <map>
#include <memory>

namespace cityloom {

/// What a street plan asks of the edge between two cells. The sockets must join under all three.
enum class EdgeRule : wfc::Relation {
    Free,
    Open, ///< Both sockets are open.
    Wall, ///< At least one blocks: a street may face a barrier, but never a street.
};

inline constexpr int no_socket = -1;

/// A prototype in one pose: mirrored first, then rotated.
struct Variant {
    int prototype = 0;
    int rotation = 0;
    bool mirrored = false;
    std::array<int, 6> sockets{}; ///< By side, as placed.
    Sides open = 0;
};

/// Weights by prototype name, in place of the kit's own.
using WeightOverrides = std::map<std::string, double>;

/// A kit in the form that generation needs: its variants, how their sockets join, and the solver's rules.
class VariantTable {
public:
    /// Needs a valid kit.
    explicit VariantTable(std::shared_ptr<const Kit> kit, const WeightOverrides& weights = {});

    const Kit& kit() const { return *kit_; }
    const std::vector<Variant>& variants() const { return variants_; }
    const Prototype& prototype_of(int variant) const { return kit_->prototypes[variants_[variant].prototype]; }
    const std::shared_ptr<const wfc::Rules>& rules() const { return rules_; }

    bool blocks(int socket) const { return socket == no_socket || kit_->sockets[socket].blocks; }
    bool joins(int a, int b) const;
    /// Whether the socket blocks a street that runs up to it.
    bool is_barrier(int socket) const { return blocks(socket) && socket != no_socket && joins_open_[socket]; }

    const wfc::VariantSet& all() const { return all_; }
    /// Those with a weight above 0.
    const wfc::VariantSet& placeable() const { return placeable_; }
    /// Those whose sockets all block, and join no open one.
    const wfc::VariantSet& solid() const { return solid_; }
    const wfc::VariantSet& open_on(Side side) const { return open_on_[number_of(side)]; }

    template <class Predicate>
    wfc::VariantSet where(Predicate belongs) const {
        return wfc::VariantSet::where(static_cast<int>(variants_.size()), [&](int i) { return belongs(variants_[i]); });
    }

    /// "corner 90°, mirrored".
    std::string describe(int variant) const;

private:
    void find_joins(const std::map<std::string_view, int>& socket_numbers);
    void add_variants(int prototype, const std::map<std::string_view, int>& socket_numbers);
    void build_rules(const WeightOverrides& weights);

    std::shared_ptr<const Kit> kit_;
    std::vector<bool> joins_;
    std::vector<bool> joins_open_;
    std::vector<Variant> variants_;
    std::shared_ptr<const wfc::Rules> rules_;
    wfc::VariantSet all_;
    wfc::VariantSet placeable_;
    wfc::VariantSet solid_;
    std::array<wfc::VariantSet, 6> open_on_;
};

} // namespace cityloom
