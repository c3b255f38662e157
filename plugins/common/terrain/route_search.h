#pragma once

#include "plugins/common/terrain/node_grid.h"

#include <pursuitlab/search.h>

#include <functional>

namespace pursuit::terrain {

class Frontier;

/// A finished search by Dijkstra's algorithm or A*, with enough of its history to play it again. Immutable.
///
/// A closed cell is never opened again. With a weight above 1, a route may then cost up to that many times the least.
class RouteSearch {
public:
    /// The heuristic is multiplied by `weight`, so 0 gives Dijkstra's algorithm. `poll` may throw.
    RouteSearch(Walker walker, Cell start, Cell goal, double weight, const std::function<void()>& poll = {});

    const Walker& walker() const { return mWalker; }
    Cell start() const { return mStart; }
    Cell goal() const { return mGoal; }
    double weight() const { return mWeight; }

    /// One cell is closed in each step.
    std::int64_t steps() const { return std::ssize(mOrder); }
    Cell closedIn(std::int64_t step) const { return unpacked(mOrder[step - 1]); }
    sdk::Search::Mark markOf(Cell cell, std::int64_t steps) const;

    /// The least cost to reach the cell that was known after that many steps; infinite if none was.
    double costAfter(Cell cell, std::int64_t steps) const;
    /// The heuristic h, times the weight.
    double estimate(Cell cell) const { return mWeight > 0 ? mWeight * mWalker.leastCost(cell, mGoal) : 0; }

    /// From the start. Empty unless the cell was closed.
    std::vector<Cell> routeTo(Cell cell) const;

private:
    /// A cell and its neighbours, with what it costs to move to each: infinite if that is too steep, and not a
    /// number if it is blocked.
    struct Neighbourhood {
        Node* own = nullptr;
        std::array<Node*, directions.size()> around{};
        std::array<double, directions.size()> costs{};
    };

    /// A way into a cell from a closed neighbour. Of equally cheap ones, the search keeps the earliest.
    struct Arrival {
        double cost = 0;
        std::uint32_t step = 0; ///< The step that closed that neighbour.

        auto operator<=>(const Arrival&) const = default;
    };

    /// A cell as one number. The row's multiplier is a power of two, so that unpacking needs no division.
    static std::uint32_t packed(Cell cell)
    {
        return static_cast<std::uint32_t>(cell.row * longestMapSide + cell.column);
    }
    static Cell unpacked(std::uint32_t key)
    {
        return {static_cast<int>(key % longestMapSide), static_cast<int>(key / longestMapSide)};
    }

    std::uint32_t clamped(std::int64_t steps) const;
    /// Worked out again from the neighbours that were closed by then, so that no node need store its parent.
    Arrival bestArrival(Cell cell, std::uint32_t steps) const;
    template <typename Real>
    void run(const std::function<void()>& poll);
    template <typename Real>
    void costMoves(Cell cell, Neighbourhood& nearby);
    void expand(Cell cell, const Neighbourhood& nearby, Frontier& frontier) const;
    void open(Cell cell, Node& node, double cost, Frontier& frontier) const;

    Walker mWalker;
    Cell mStart;
    Cell mGoal;
    double mWeight;
    NodeGrid mNodes;
    std::pmr::vector<std::uint32_t> mOrder{largePages()};
};

/// From the settings `planner` and `heuristic_weight`.
double readWeight(const sdk::Settings& settings);

/// Says which of the two the walker cannot stand on, and why. Nothing if it can stand on both.
std::optional<sdk::Warning> blockedEnd(const Walker& walker, Cell start, Cell goal);

} // namespace pursuit::terrain
