#pragma once

#include "core/base/maths.hpp"
#include "core/wfc/option_buckets.hpp"
#include "core/wfc/pass.hpp"

namespace cityloom::wfc {

/// Wave Function Collapse (Gumin, 2016) over one window: fewest options first, a weighted pick, queue propagation,
/// and rollback. Only the window has domains and a trail, so they stay in the cache however large the problem is.
///
/// `FixedWords` is the width of a domain if known at compile time, or else 0.
template <int FixedWords, class Observer>
class PassSolver {
public:
    PassSolver(const Problem& problem, const CellBox& region, Observer& observer)
        : problem_(problem), rules_(*problem.rules), region_(region), observer_(observer),
          side_count_(problem.box.levels() > 1 ? 6 : 4), scratch_(words()), buckets_(rules_.variant_count()) {
        for (const VariantSet& options : problem.option_sets)
            starts_.push_back({options.words().data(), static_cast<std::uint16_t>(options.count()), false});
        if (problem.edges.empty()) find_harmless_starts();
    }

    /// Writes the core's tiles if it solves them, and otherwise leaves `tiles` as they were.
    PassResult run(const Pass& pass, Tiles& tiles) {
        const bool leans_on_earlier_passes = load(pass, tiles);
        const Seed seed = mix(problem_.seed, static_cast<std::uint64_t>(pass.repair));
        int rollbacks_left = 256 + pass.core.volume() / 2;

        for (bool consistent = propagate();; consistent = consistent && propagate()) {
            if (consistent) {
                const int cell = buckets_.take_fewest(counts_.data());
                if (cell == OptionBuckets::none) break;
                collapse(cell, seed);
                continue;
            }
            const bool proved = decisions_.empty() && !leans_on_earlier_passes;
            if (decisions_.empty() || --rollbacks_left < 0)
                return {proved ? PassOutcome::Impossible : PassOutcome::Stuck, frame_.cell_at(contradiction_)};
            roll_back();
            consistent = true;
        }
        pass.core.for_each([&](Cell cell) {
            const int at = frame_.index_of(cell);
            if (counts_[at] == 1) tiles[problem_.box.index_of(cell)] = first_in(domain(at));
        });
        return {};
    }

private:
    struct Start {
        const Word* options;
        std::uint16_t count;
        bool harmless; ///< It rules out nothing next to it, so it need not be propagated.
    };

    struct Slot {
        Cell cell{};
        Edges edges = 0;
        bool queued = false;
        bool in_core = false;
    };

    struct Decision {
        int cell;
        VariantId variant;
        int trail_size;
    };

    int words() const { return FixedWords > 0 ? FixedWords : rules_.words(); }
    Word* domain(int cell) { return &domains_[static_cast<std::size_t>(cell) * words()]; }

    static VariantId first_in(const Word* options) {
        int w = 0;
        while (FixedWords != 1 && options[w] == 0) ++w;
        return static_cast<VariantId>(w * word_bits + std::countr_zero(options[w]));
    }

    void set_single(int cell, VariantId variant) {
        std::fill_n(domain(cell), words(), 0);
        domain(cell)[variant / word_bits] = Word{1} << variant % word_bits;
        counts_[cell] = 1;
    }

    void tell([[maybe_unused]] EventKind kind, [[maybe_unused]] int cell, [[maybe_unused]] Side side = Side::East,
              [[maybe_unused]] VariantId variant = undecided) {
        if constexpr (Observer::watching)
            observer_.observe(Event{kind, side, variant, slots_[cell].cell},
                              std::span<const Word>(domain(cell), words()));
    }

    void find_harmless_starts() {
        VariantSet anywhere(rules_.variant_count());
        for (const VariantSet& options : problem_.option_sets) anywhere |= options;
        for (int set = 0; set < count_of(starts_); ++set)
            starts_[set].harmless = std::all_of(all_sides.begin(), all_sides.begin() + side_count_, [&](Side side) {
                return (anywhere - rules_.support(problem_.option_sets[set], side, 0)).empty();
            });
    }

    /// Cells with no options pad the window, so that a neighbour needs no bounds check.
    void reset(const CellBox& window) {
        frame_ = window.grown(1);
        if (side_count_ == 6) {
            --frame_.min.z;
            ++frame_.end.z;
        }
        strides_ = frame_.strides();
        const auto size = static_cast<std::size_t>(frame_.volume());
        domains_.resize(size * words());
        counts_.assign(size, 0);
        slots_.assign(size, {});
        queue_.resize(std::bit_ceil(size));
        head_ = tail_ = 0;
        buckets_.clear();
        decisions_.clear();
        trail_size_ = 0;
    }

    /// Returns whether the window holds a tile that an earlier pass decided.
    bool load(const Pass& pass, const Tiles& tiles) {
        reset(pass.window);
        bool leans = false;
        pass.window.for_each([&](Cell cell) {
            const int place = problem_.box.index_of(cell);
            if (problem_.options[place] == no_cell) return;
            const Start& start = starts_[problem_.options[place]];
            const int at = frame_.index_of(cell);
            const bool in_core = pass.core.contains(cell);
            const bool decided = tiles[place] != undecided && (!in_core || pass.repair == 0);
            slots_[at] = {cell, problem_.edges.empty() ? Edges{0} : problem_.edges[place], false, in_core};
            if (decided) {
                set_single(at, tiles[place]);
                leans = leans || region_.contains(cell);
            } else {
                std::copy_n(start.options, words(), domain(at));
                counts_[at] = start.count;
            }
            tell(EventKind::Load, at, Side::East, decided ? tiles[place] : undecided);
            if (decided || !start.harmless || start.count == 1) enqueue(at);
        });
        for (int at = frame_.volume() - 1; at >= 0; --at)
            if (!slots_[at].queued) file(at);
        return leans;
    }

    void file(int cell) {
        if (counts_[cell] > 1 && slots_[cell].in_core) buckets_.file(cell, counts_[cell]);
    }

    void enqueue(int cell) {
        if (slots_[cell].queued) return;
        slots_[cell].queued = true;
        queue_[tail_++ & (queue_.size() - 1)] = cell;
        tell(EventKind::Enqueue, cell);
    }

    int dequeue() {
        const int cell = queue_[head_++ & (queue_.size() - 1)];
        slots_[cell].queued = false;
        return cell;
    }

    /// A trail entry is the cell and its count in one word, then its domain.
    void remember(int cell) {
        if (decisions_.empty()) return;
        const int entry_size = words() + 1;
        if (trail_size_ + entry_size > count_of(trail_)) trail_.resize(2 * (trail_.size() + entry_size));
        trail_[trail_size_] = static_cast<Word>(cell) << 16 | counts_[cell];
        std::copy_n(domain(cell), words(), &trail_[trail_size_ + 1]);
        trail_size_ += entry_size;
    }

    template <class Visit>
    void for_each_option(int cell, Visit visit) {
        const Word* options = domain(cell);
        for (int w = 0; w < words(); ++w)
            for (Word rest = options[w]; rest != 0; rest &= rest - 1) visit(w * word_bits + std::countr_zero(rest));
    }

    VariantId pick(int cell, Seed hash) {
        const std::uint32_t* weights = rules_.weights().data();
        std::int64_t total = 0;
        for_each_option(cell, [&](int variant) { total += weights[variant]; });
        auto left = static_cast<std::int64_t>(fraction(hash) * static_cast<double>(total));
        int picked = 0;
        for_each_option(cell, [&](int variant) { // runs to the end: a branch out would be mispredicted
            picked = left >= 0 ? variant : picked;
            left -= weights[variant];
        });
        return static_cast<VariantId>(picked);
    }

    void collapse(int cell, Seed seed) {
        const VariantId variant = pick(cell, mix(seed, slots_[cell].cell));
        decisions_.push_back({cell, variant, trail_size_});
        remember(cell);
        set_single(cell, variant);
        tell(EventKind::Collapse, cell, Side::East, variant);
        enqueue(cell);
    }

    /// Undoes the last collapse and strikes its variant. The cell had at least two options, so one is left.
    void roll_back() {
        const Decision last = decisions_.back();
        decisions_.pop_back();
        while (trail_size_ > last.trail_size) {
            trail_size_ -= words() + 1;
            const auto cell = static_cast<int>(trail_[trail_size_] >> 16);
            counts_[cell] = static_cast<std::uint16_t>(trail_[trail_size_]);
            std::copy_n(&trail_[trail_size_ + 1], words(), domain(cell));
            file(cell);
            tell(EventKind::Restore, cell);
        }
        remember(last.cell);
        domain(last.cell)[last.variant / word_bits] ^= Word{1} << last.variant % word_bits;
        --counts_[last.cell];
        tell(EventKind::Rollback, last.cell, Side::East, last.variant);
        enqueue(last.cell);
    }

    bool propagate() {
        while (head_ != tail_) {
            const int cell = dequeue();
            tell(EventKind::Visit, cell);
            file(cell);
            if (counts_[cell] == 1 ? visit<true>(cell) : visit<false>(cell)) continue;
            while (head_ != tail_) dequeue();
            return false;
        }
        return true;
    }

    template <bool Single>
    bool visit(int cell) {
        const VariantId variant = Single ? first_in(domain(cell)) : undecided;
        std::array<Word, std::max(FixedWords, 1)> in_registers{};
        Word* const allowed = FixedWords > 0 ? in_registers.data() : scratch_.data();
        for (int number = 0; number < side_count_; ++number) {
            const int next = cell + strides_[number];
            // A single option that has been propagated already agrees with whatever is left here.
            if (counts_[next] + (slots_[next].queued ? 1 : 0) <= 1) continue;
            const auto side = static_cast<Side>(number);
            const Rules::SideTable& table = rules_.table(side);
            const Relation relation = relation_on(slots_[cell].edges, side);
            if constexpr (Single)
                std::copy_n(&table.admits[relation][table.face_of[variant] * words()], words(), allowed);
            else
                table.support(domain(cell), relation, words(), allowed);
            if (!narrow(next, allowed, opposite(side))) return false;
        }
        return true;
    }

    bool narrow(int cell, const Word* allowed, Side cause) {
        Word* options = domain(cell);
        Word lost = 0;
        for (int w = 0; w < words(); ++w) lost |= options[w] & ~allowed[w];
        if (lost == 0) return true;

        remember(cell);
        int count = 0;
        for (int w = 0; w < words(); ++w) count += std::popcount(options[w] &= allowed[w]);
        counts_[cell] = static_cast<std::uint16_t>(count);
        tell(count > 0 ? EventKind::Narrow : EventKind::Contradiction, cell, cause);
        if (count > 0)
            enqueue(cell);
        else
            contradiction_ = cell;
        return count > 0;
    }

    const Problem& problem_;
    const Rules& rules_;
    CellBox region_;
    Observer& observer_;
    int side_count_;
    std::vector<Start> starts_;
    std::vector<Word> scratch_;

    CellBox frame_;
    std::array<int, 6> strides_{};
    std::vector<Word> domains_;
    std::vector<std::uint16_t> counts_;
    std::vector<Slot> slots_;
    OptionBuckets buckets_;

    std::vector<int> queue_;
    std::size_t head_ = 0;
    std::size_t tail_ = 0;

    std::vector<Decision> decisions_;
    std::vector<Word> trail_;
    int trail_size_ = 0;
    int contradiction_ = 0;
};

} // namespace cityloom::wfc
