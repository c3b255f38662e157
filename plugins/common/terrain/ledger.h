#pragma once

#include "plugins/common/terrain/large_pages.h"
#include "plugins/common/terrain/walker.h"

namespace pursuit::terrain {

/// A hint to the processor. It and its callers must be inlined, since GCC drops a call that it sees has no effect.
Q_ALWAYS_INLINE void fetchSoon([[maybe_unused]] const auto& object)
{
#ifdef __GNUC__
    __builtin_prefetch(&object);
#endif
}

/// What a search knows of one cell. It is kept to 16 bytes, so that a long frontier stays in the processor's cache.
struct Visit {
    static constexpr std::uint32_t notYet = (1U << 28U) - 1;

    double cost = std::numeric_limits<double>::infinity();
    float height = std::numeric_limits<float>::quiet_NaN(); ///< Not a number where the walker cannot stand.
    std::uint32_t closedIn : 28 = notYet;
    std::uint32_t coverIndex : 4 = 0;

    bool isFree() const { return !std::isnan(height); }
    Cover cover() const { return static_cast<Cover>(coverIndex); }
};

static_assert(longestMapSide * longestMapSide < Visit::notYet && coverCount <= 16);

/// A Visit for every cell, and for a blocked border around the map.
///
/// They lie in square tiles, each with its own copy of the ground: along a frontier, the map's rows would each cost a
/// page of memory. A tile is made when the search first nears it, so a short search on a large map stays small.
class Ledger {
public:
    explicit Ledger(const sdk::Grid& grid);

    /// The search must have reached the cell.
    const Visit& visited(Cell cell) const { return (*mTiles[tileOf(cell)])[placeOf(cell)]; }

    /// The cell must be on the map or its border.
    Visit& at(Cell cell, const Walker& walker)
    {
        if (mTiles[tileOf(cell)] == nullptr)
            makeTile(cell, walker);
        return (*mTiles[tileOf(cell)])[placeOf(cell)];
    }

    /// Takes the next step. `own` is the cell's.
    void close(Cell cell, Visit& own)
    {
        own.closedIn = ++mSteps;
        if (Tally& tally = mTallies[tileOf(cell)]; ++tally.closed == side * side)
            tally.fullIn = mSteps;
    }

    // These two are after so many steps, for a cell of the map or its border. A replay asks all over the map in every
    // frame, and only the tiles along the frontier need be read.
    bool isNear(Cell cell, std::uint32_t steps) const { return steps >= mTallies[tileOf(cell)].madeIn; }
    bool isClosed(Cell cell, std::uint32_t steps) const
    {
        return steps >= mTallies[tileOf(cell)].fullIn || (isNear(cell, steps) && visited(cell).closedIn <= steps);
    }

    /// Asks for what around() will read of a cell that has been visited.
    Q_ALWAYS_INLINE void prefetch(Cell cell) const
    {
        const Tile& tile = *mTiles[tileOf(cell)];
#pragma GCC unroll 3
        for (const std::size_t middle : {placeOf(cell) - side, placeOf(cell), placeOf(cell) + side}) {
            fetchSoon(tile[(middle - 1) % tile.size()]);
            fetchSoon(tile[(middle + 1) % tile.size()]);
        }
    }

    /// In the order of `directions`. `own` is the cell's.
    std::array<Visit*, directions.size()> around(Cell cell, Visit& own, const Walker& walker)
    {
        if (within(cell.column) - 1 < side - 2 && within(cell.row) - 1 < side - 2) {
            Visit* north = &own - side;
            Visit* south = &own + side;
            return {north, north + 1, &own + 1, south + 1, south, south - 1, &own - 1, north - 1};
        }
        std::array<Visit*, directions.size()> visits{};
        for (std::size_t direction = 0; direction < visits.size(); ++direction)
            visits[direction] = &at(neighbour(cell, direction), walker);
        return visits;
    }

private:
    static constexpr std::size_t side = 32;
    struct alignas(64) Tile : std::array<Visit, side * side> {};

    struct Tally {
        std::uint32_t madeIn = Visit::notYet;
        std::uint32_t fullIn = Visit::notYet; ///< When the last of the tile's cells was closed.
        std::uint32_t closed = 0;
    };

    /// Counted from the border.
    static std::size_t shifted(int coordinate) { return static_cast<unsigned>(coordinate + 1); }
    static std::size_t within(int coordinate) { return shifted(coordinate) % side; }
    static std::size_t placeOf(Cell cell) { return within(cell.row) * side + within(cell.column); }
    std::size_t tileOf(Cell cell) const
    {
        return shifted(cell.row) / side * mTilesAcross + shifted(cell.column) / side;
    }
    void makeTile(Cell member, const Walker& walker);

    std::pmr::monotonic_buffer_resource mMemory{largePages()}; ///< Owns the tiles.
    std::size_t mTilesAcross;
    std::vector<Tile*> mTiles;
    std::vector<Tally> mTallies;
    std::uint32_t mSteps = 0;
};

} // namespace pursuit::terrain
