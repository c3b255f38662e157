#include "plugins/scenarios/hunt/flight.h"

#include "plugins/scenarios/hunt/situation.h"

#include <QHash>

namespace pursuit::terrain {

std::optional<Cell> stepAway(const Walker& prey, Cell from, const sdk::Place& hunter)
{
    const sdk::Grid& grid = prey.map().grid;
    std::optional<Cell> best;
    double fastest = 0;
    for (std::size_t direction = 0; direction < directions.size(); ++direction) {
        const Cell next = neighbour(from, direction);
        const std::optional<Move> move = prey.move(from, next);
        const double gain = between(grid.centre(next), hunter) - between(grid.centre(from), hunter);
        // Rounding must not choose between mirror images, or each scheme would have another hunt.
        if (move && gain / prey.time(*move) > fastest + 1e-6) {
            fastest = gain / prey.time(*move);
            best = next;
        }
    }
    return best;
}

std::vector<Cell> wayOut(const Walker& prey, Cell from, const sdk::Place& hunter)
{
    constexpr double nearestPass = 0.7;  // of the present gap
    constexpr double safeDistance = 1.5; // likewise
    constexpr std::size_t mostCellsConsidered = 2000;
    const Map& map = prey.map();
    const auto gapAt = [&](Cell cell) { return between(map.grid.centre(cell), hunter); };
    QHash<std::size_t, Cell> cameFrom{{map.indexOf(from), from}};
    std::vector<Cell> queue{from};
    for (std::size_t i = 0; i < std::min(queue.size(), mostCellsConsidered); ++i) {
        const Cell cell = queue[i];
        if (gapAt(cell) > safeDistance * gapAt(from)) {
            std::vector<Cell> way;
            for (Cell at = cell; at != from; at = cameFrom[map.indexOf(at)])
                way.push_back(at);
            return way;
        }
        for (const std::size_t direction : {0, 2, 4, 6, 1, 3, 5, 7}) { // straight moves first, or the way would zigzag
            const Cell next = neighbour(cell, direction);
            if (prey.move(cell, next) && gapAt(next) >= nearestPass * gapAt(from) &&
                !cameFrom.contains(map.indexOf(next))) {
                cameFrom[map.indexOf(next)] = cell;
                queue.push_back(next);
            }
        }
    }
    return {};
}

} // namespace pursuit::terrain
