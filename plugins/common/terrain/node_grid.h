#pragma once

#include "plugins/common/terrain/large_pages.h"
#include "plugins/common/terrain/walker.h"

#include <bit>
#include <span>

namespace pursuit::terrain {

/// Asks the processor to bring what is at `address` into its cache. A wrong address does no harm. This and its callers
/// must be inlined, since GCC drops a call that it sees has no effect.
Q_ALWAYS_INLINE void prefetchLine([[maybe_unused]] const void* address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

/// A cell as one number. The row's multiplier is a power of two, so that unpacking needs no division.
inline std::uint32_t packed(Cell cell)
{
    return static_cast<std::uint32_t>(cell.row * longestMapSide + cell.column);
}

inline Cell unpacked(std::uint32_t key)
{
    return {static_cast<int>(key % longestMapSide), static_cast<int>(key / longestMapSide)};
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

    /// Asks for what findAround() will read. At a tile's edge, that is partly in vain.
    Q_ALWAYS_INLINE static void prefetchAround(const Node& own)
    {
        const auto middle = std::bit_cast<std::uintptr_t>(&own);
#pragma GCC unroll 3
        for (const std::uintptr_t row : {middle - side * sizeof(Node), middle, middle + side * sizeof(Node)}) {
            prefetchLine(std::bit_cast<const void*>(row - sizeof(Node)));
            prefetchLine(std::bit_cast<const void*>(row + sizeof(Node)));
        }
    }

    /// In the order of `directions`. `own` is the cell's node.
    void findAround(Cell cell, Node& own, const Walker& walker, std::span<Node*, directions.size()> nodes)
    {
        // Away from the tile's edge, all are in this tile. At 0, the unsigned difference wraps round and is large.
        if (within(cell.column) - 1 < side - 2 && within(cell.row) - 1 < side - 2) {
#pragma GCC unroll 8
            for (std::size_t way = 0; way < directions.size(); ++way)
                nodes[way] = &own + (directions[way].row * int{side} + directions[way].column);
            return;
        }
        for (std::size_t way = 0; way < directions.size(); ++way)
            nodes[way] = &at(neighbour(cell, way), walker);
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
