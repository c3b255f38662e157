#pragma once

#include "plugins/common/terrain/cell_search.h"
#include "plugins/common/terrain/node_grid.h"

#include <functional>

namespace pursuit::terrain {

struct Candidate;

/// Dijkstra's algorithm or A* with the eight moves to a cell's neighbours, tuned for speed.
class RouteSearch final : public CellSearch {
public:
    /// `poll` may throw.
    RouteSearch(Walker mover, Cell start, Cell goal, double weight, const std::function<void()>& poll = {});

    std::int64_t steps() const override { return std::ssize(mOrder); }
    Cell closedIn(std::int64_t step) const override { return unpacked(mOrder[step - 1]); }
    sdk::Search::Mark markOf(Cell cell, std::int64_t steps) const override;
    double costAfter(Cell cell, std::int64_t steps) const override;
    double estimate(Cell cell) const override { return weight() > 0 ? weight() * walker().leastCost(cell, goal()) : 0; }
    std::vector<Cell> routeTo(Cell cell) const override;
    int moves() const override { return directions.size(); }

private:
    /// A way into a cell from a closed neighbour. Of equally cheap ones, the search keeps the earliest.
    struct Arrival {
        double cost = 0;
        std::uint32_t step = 0; ///< The step that closed that neighbour.

        auto operator<=>(const Arrival&) const = default;
    };

    std::uint32_t clamped(std::int64_t steps) const;
    /// Worked out again from the neighbours that were closed by then, so that no node need store its parent.
    Arrival bestArrival(Cell cell, std::uint32_t steps) const;
    template <typename Real>
    PURSUITLAB_IN_LANES void run(const std::function<void()>& poll);
    // These two return whether they reached the goal.
    PURSUITLAB_IN_LANES inline bool close(const Candidate& candidate, const std::function<void()>& poll);
    PURSUITLAB_IN_LANES inline bool closeAll(std::span<const Candidate> bucket, const std::function<void()>& poll);

    NodeGrid mNodes;
    std::pmr::vector<std::uint32_t> mOrder{largePages()};
};

/// From the settings `planner` and `heuristic_weight`.
double readWeight(const sdk::Settings& settings);

/// Says which of the two the walker cannot stand on, and why. Nothing if it can stand on both.
std::optional<sdk::Warning> blockedEnd(const Walker& walker, Cell start, Cell goal);

} // namespace pursuit::terrain
