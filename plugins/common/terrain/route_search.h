#pragma once

#include "plugins/common/terrain/cell_search.h"
#include "plugins/common/terrain/node_grid.h"

#include <functional>

namespace pursuit::terrain {

class Frontier;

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
    PURSUITLAB_IN_LANES void run(const std::function<void()>& poll);
    template <typename Real>
    PURSUITLAB_IN_LANES void costMoves(Cell cell, Neighbourhood& nearby);
    void expand(Cell cell, const Neighbourhood& nearby, Frontier& frontier) const;
    void open(Cell cell, Node& node, double cost, Frontier& frontier) const;

    NodeGrid mNodes;
    std::pmr::vector<std::uint32_t> mOrder{largePages()};
};

/// From the settings `planner` and `heuristic_weight`.
double readWeight(const sdk::Settings& settings);

/// Says which of the two the walker cannot stand on, and why. Nothing if it can stand on both.
std::optional<sdk::Warning> blockedEnd(const Walker& walker, Cell start, Cell goal);

} // namespace pursuit::terrain
