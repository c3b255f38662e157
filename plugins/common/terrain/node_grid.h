#pragma once

#include "plugins/common/terrain/large_pages.h"
#include "plugins/common/terrain/walker.h"

namespace pursuit::terrain {

/// Asks the processor to bring `object` into its cache. It and its callers must be inlined, since GCC drops a call that
/// it sees has no effect.
Q_ALWAYS_INLINE void prefetchLine([[maybe_unused]] const auto& object)
{
#ifdef __GNUC__
    __builtin_prefetch(&object);
#endif
}

/// What a search knows of one cell. It is kept to 16 bytes, so that a long frontier stays in the processor's cache.
struct Node {
    static constexpr std::uint32_t notYet = (1U << 28U) - 1;

    double cost = std::numeric_limits<double>::infinity();
    float height = std::numeric_limits<float>::quiet_NaN(); ///< Not a number where the walker cannot stand.
    std::uint32_t closedIn : 28 = notYet;                   ///< The step of the search that closed it.
    std::uint32_t coverIndex : 4 = 0;

    bool isFree() const { return !std::isnan(height); }
    Cover cover() const { return static_cast<Cover>(coverIndex); }
};

static_assert(longestMapSide * longestMapSide < Node::notYet && coverCount <= 16);

/// A Node for every cell, and for a blocked border around the map.
///
/// They are stored in square tiles, since row by row a frontier would touch a page of memory for every row. A tile is
/// made when the search first nears it, so a short search on a large map stays small.
class NodeGrid {
public:
    explicit NodeGrid(const sdk::Grid& grid);

    /// The search must have reached the cell.
    const Node& visited(Cell cell) const { return (*mTiles[tileOf(cell)])[placeOf(cell)]; }

    /// The cell must be on the map or its border.
    Node& at(Cell cell, const Walker& walker)
    {
        if (mTiles[tileOf(cell)] == nullptr)
            makeTile(cell, walker);
        return (*mTiles[tileOf(cell)])[placeOf(cell)];
    }

    /// Closes the cell, whose node is `own`, as the search's next step.
    void close(Cell cell, Node& own)
    {
        own.closedIn = ++mSteps;
        if (TileHistory& history = mHistories[tileOf(cell)]; ++history.closed == side * side)
            history.fullIn = mSteps;
    }

    // These two tell how things stood after so many steps, for a cell of the map or its border. A replay asks about the
    // whole map in every frame, so they answer from the tile's history where they can, without reading the tile.
    bool hasTile(Cell cell, std::uint32_t steps) const { return steps >= mHistories[tileOf(cell)].madeIn; }
    bool isClosed(Cell cell, std::uint32_t steps) const
    {
        return steps >= mHistories[tileOf(cell)].fullIn || (hasTile(cell, steps) && visited(cell).closedIn <= steps);
    }

    /// Asks for what around() will read of a cell that has been visited.
    Q_ALWAYS_INLINE void prefetch(Cell cell) const
    {
        const Tile& tile = *mTiles[tileOf(cell)];
#pragma GCC unroll 3
        for (const std::size_t middle : {placeOf(cell) - side, placeOf(cell), placeOf(cell) + side}) {
            prefetchLine(tile[(middle - 1) % tile.size()]);
            prefetchLine(tile[(middle + 1) % tile.size()]);
        }
    }

    /// In the order of `directions`. `own` is the cell's node.
    std::array<Node*, directions.size()> around(Cell cell, Node& own, const Walker& walker)
    {
        // Away from the tile's edge, all are in this tile. At 0, the unsigned difference wraps round and is large.
        if (within(cell.column) - 1 < side - 2 && within(cell.row) - 1 < side - 2) {
            Node* north = &own - side;
            Node* south = &own + side;
            return {north, north + 1, &own + 1, south + 1, south, south - 1, &own - 1, north - 1};
        }
        std::array<Node*, directions.size()> nodes{};
        for (std::size_t direction = 0; direction < nodes.size(); ++direction)
            nodes[direction] = &at(neighbour(cell, direction), walker);
        return nodes;
    }

private:
    static constexpr std::size_t side = 32;
    struct alignas(64) Tile : std::array<Node, side * side> {};

    struct TileHistory {
        std::uint32_t madeIn = Node::notYet;
        std::uint32_t fullIn = Node::notYet; ///< When the last of the tile's cells was closed.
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
    std::vector<TileHistory> mHistories;
    std::uint32_t mSteps = 0;
};

} // namespace pursuit::terrain
