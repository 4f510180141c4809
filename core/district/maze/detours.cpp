#include "core/district/maze/detours.hpp"

#include "core/base/maths.hpp"

namespace cityloom {
namespace {

constexpr int most_fruitless_rounds = 16;

struct Link {
    Side onward : 3;
    bool leads_on : 1;
    bool stays : 1; ///< The cell must stay on the route.
    bool rigid : 1; ///< So must the step onward.
};

/// The route as a chain of directions laid on the grid, so that a local change costs no more than its size.
class Chain {
public:
    Chain(RouteDraft& draft, const CellGrid& grid) : grid_(grid), free_(draft.free), links_(grid.size()) {
        const CellPath path = draft.cells();
        start_ = path.front();
        for (int i = 0; i + 1 < count_of(path); ++i)
            links_[path[i]] = Link{grid.side_towards(path[i], path[i + 1]), true, false, false};
        for (const Stop& stop : draft.stops)
            for (const int cell : stop.cells) {
                links_[cell].stays = true;
                links_[cell].rigid = cell != stop.cells.back();
            }
    }

    CellPath cells() const {
        CellPath path{start_};
        while (links_[path.back()].leads_on) path.push_back(after(path.back()));
        return path;
    }

    /// Tries a detour that leaves the route at `from`, and lists the cells where the next ones may.
    bool detour(int from, int widest, Seed hash, std::vector<int>& openings) {
        if (!links_[from].leads_on || links_[from].rigid) return false;
        const Side along = links_[from].onward;
        const Side one_side = turned(along, (hash & 1) != 0 ? 1 : -1);
        for (const Side aside : {one_side, opposite(one_side)}) {
            const int width = room_beside(from, aside, 1 + below(hash, widest));
            if (width == 0) continue;
            for (int i = 0, cell = from; i <= width; ++i, cell = grid_.next(cell, along)) {
                if (i > 0 && i < width) release(cell);
                take(grid_.next(cell, aside), i < width ? along : opposite(aside));
                openings.push_back(grid_.next(cell, aside));
            }
            links_[from].onward = aside;
            openings.push_back(from);
            return true;
        }
        return false;
    }

    /// Flips corners at random, which keeps the length but moves stranded free cells together.
    void shake(Random& random) {
        for (int before = start_; links_[before].leads_on; before = after(before)) {
            const int corner = after(before);
            const Link link = links_[corner];
            if (link.stays || !free_[grid_.next(before, link.onward)] || !random.chance(0.5)) continue;
            release(corner);
            take(grid_.next(before, link.onward), links_[before].onward);
            links_[before].onward = link.onward;
        }
    }

private:
    int after(int cell) const { return grid_.next(cell, links_[cell].onward); }

    /// How many steps of the straight that begins at `from` can be moved aside, up to `most`.
    int room_beside(int from, Side aside, int most) const {
        if (!free_[grid_.next(from, aside)]) return 0;
        int width = 0;
        for (int cell = after(from); width < most && free_[grid_.next(cell, aside)]; cell = after(cell)) {
            ++width;
            if (links_[cell].stays || links_[cell].onward != links_[from].onward) break;
        }
        return width;
    }

    void take(int cell, Side onward) {
        free_[cell] = 0;
        links_[cell] = Link{onward, true, false, false};
    }

    void release(int cell) {
        free_[cell] = 1;
        links_[cell] = {};
    }

    const CellGrid& grid_;
    FreeCells& free_;
    std::vector<Link> links_;
    int start_ = 0;
};

} // namespace

CellPath lengthen(RouteDraft& draft, int steps, int widest, const CellGrid& grid, Random& random) {
    int missing = steps - draft.steps();
    if (missing <= 0) return draft.cells();

    Chain chain(draft, grid);
    const int rounds = std::clamp(400'000 / grid.cell_count, 1, 64);
    for (int round = 0, fruitless = 0; missing > 0 && round < rounds && fruitless < most_fruitless_rounds; ++round) {
        if (round > 0) chain.shake(random);
        ++fruitless;
        for (std::vector<int> openings = chain.cells(); missing > 0 && !openings.empty();) {
            std::swap(openings[random.below(count_of(openings))], openings.back());
            const int from = openings.back();
            openings.pop_back();
            if (!chain.detour(from, widest, random.next(), openings)) continue;
            missing -= 2;
            fruitless = 0;
        }
    }
    return chain.cells();
}

} // namespace cityloom
