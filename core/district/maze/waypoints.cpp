// Farthest insertion, as for a travelling salesman's tour: each waypoint is far from those before it, and goes into
// the leg that it lengthens least. Such a tour seldom has to cross itself.
#include "core/district/maze/waypoints.hpp"

#include "core/base/maths.hpp"

#include <cmath>

namespace cityloom {
namespace {

constexpr int samples = 16;
constexpr int tries_per_sampling = 3;
constexpr int most_fruitless_samplings = 4;

struct Span {
    Cell from;
    Cell to;
};

struct Candidate {
    int clearance; ///< From the nearest stop.
    int cell;
    int leg;
};

class WaypointPlacer {
public:
    WaypointPlacer(RouteDraft& draft, const CellGrid& grid, PathFinder& finder, Random& random)
        : draft_(draft), grid_(grid), finder_(finder), random_(random) {
        for (const CellPath& leg : draft.legs)
            spans_.push_back({grid.box.cell_at(leg.front()), grid.box.cell_at(leg.back())});
    }

    /// Adds one waypoint that looks to cost at most `allowance` steps, and does cost at most `slack`.
    bool place(int allowance, int slack) {
        std::vector<Candidate> candidates;
        for (int i = 0; i < samples; ++i)
            if (const auto candidate = sample(allowance)) candidates.push_back(*candidate);
        std::ranges::stable_sort(candidates, std::greater{}, &Candidate::clearance);
        candidates.resize(std::min(count_of(candidates), tries_per_sampling));
        return std::ranges::any_of(candidates, [&](const Candidate& candidate) { return reroute(candidate, slack); });
    }

private:
    std::optional<Candidate> sample(int allowance) {
        const Span near = random_.pick(spans_);
        const CellBox around = CellBox{{std::min(near.from.x, near.to.x), std::min(near.from.y, near.to.y), 0},
                                       {std::max(near.from.x, near.to.x) + 1, std::max(near.from.y, near.to.y) + 1, 1}}
                                   .grown(allowance / 2)
                                   .clipped(grid_.box.grown(-1));
        const Cell place = around.cell_at(random_.below(around.volume()));
        Candidate candidate{any_distance, grid_.box.index_of(place), 0};
        if (!draft_.free[candidate.cell]) return std::nullopt;

        int least_added = any_distance;
        for (int leg = 0; leg < count_of(spans_); ++leg) {
            const int out = manhattan(spans_[leg].from, place);
            const int back = manhattan(place, spans_[leg].to);
            candidate.clearance = std::min({candidate.clearance, out, back});
            if (const int added = out + back - manhattan(spans_[leg].from, spans_[leg].to); added < least_added) {
                least_added = added;
                candidate.leg = leg;
            }
        }
        if (least_added > allowance || candidate.clearance < 2) return std::nullopt;
        return candidate;
    }

    bool reroute(const Candidate& candidate, int slack) {
        const CellPath& old = draft_.legs[candidate.leg];
        const Span span = spans_[candidate.leg];
        const Cell place = grid_.box.cell_at(candidate.cell);
        const int out_distance = manhattan(span.from, place);
        const int back_distance = manhattan(place, span.to);
        // A way far longer than the straight one is not worth flooding the district for.
        const int roundabout = count_of(old) - manhattan(span.from, span.to) + 8;
        const int most_steps = count_of(old) - 1 + slack;

        draft_.set_free(old, true);
        draft_.free[candidate.cell] = 0;
        std::optional<CellPath> back;
        const auto out = finder_.between(old.front(), candidate.cell, draft_.free,
                                         std::min(most_steps - back_distance, 2 * out_distance + roundabout), random_);
        if (out) {
            draft_.set_free(*out, false);
            back = finder_.between(candidate.cell, old.back(), draft_.free,
                                   std::min(most_steps - count_of(*out) + 1, 2 * back_distance + roundabout), random_);
        }
        if (!back) {
            if (out) draft_.set_free(*out, true);
            draft_.free[candidate.cell] = 1;
            draft_.set_free(old, false);
            return false;
        }
        draft_.set_free(*back, false);
        draft_.legs[candidate.leg] = *out;
        draft_.legs.insert(draft_.legs.begin() + candidate.leg + 1, *back);
        draft_.stops.insert(draft_.stops.begin() + candidate.leg + 1, Stop{{candidate.cell}, true});
        spans_[candidate.leg].to = place;
        spans_.insert(spans_.begin() + candidate.leg + 1, {place, span.to});
        return true;
    }

    RouteDraft& draft_;
    const CellGrid& grid_;
    PathFinder& finder_;
    Random& random_;
    std::vector<Span> spans_;
};

} // namespace

int waypoints_for_length(int steps, int cell_count) {
    // A tour of n scattered cells in an area A is about sqrt(1.3 n A) steps long; detours make up the rest.
    const double tour = 0.6 * steps;
    const double count = 2 + tour * tour / (1.3 * cell_count);
    return static_cast<int>(std::min({count, 2 + cell_count / 36.0, 600.0}));
}

void add_waypoints(RouteDraft& draft, int count, int most_steps, const CellGrid& grid, PathFinder& finder,
                   Random& random) {
    if (draft.legs.empty()) return;
    WaypointPlacer placer(draft, grid, finder, random);
    const std::int64_t work_limit = finder.work() + 3LL * grid.cell_count + 50'000;
    for (int left = count, fruitless = 0;
         left > 0 && fruitless < most_fruitless_samplings && finder.work() < work_limit;) {
        const int slack = most_steps - draft.steps();
        // The first waypoints get more than their share: they give the route its reach, and later ones fit in between.
        const auto share = static_cast<int>(2 * slack / (std::sqrt(left) + 1));
        const int allowance = std::min(slack, std::max(2, share) << fruitless);
        const bool placed = placer.place(allowance, slack);
        fruitless = placed ? 0 : fruitless + 1;
        if (placed) --left;
    }
}

} // namespace cityloom
