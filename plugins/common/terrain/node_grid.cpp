#include "plugins/common/terrain/node_grid.h"

namespace pursuit::terrain {

NodeGrid::NodeGrid(const sdk::Grid& grid)
    : mTilesAcross(shifted(grid.columns) / side + 1),
      mTiles(mTilesAcross * (shifted(grid.rows) / side + 1)),
      mHistories(mTiles.size())
{
}

void NodeGrid::makeTile(Cell member, const Walker& walker)
{
    Tile& tile = *std::pmr::polymorphic_allocator<>(&mMemory).new_object<Tile>();
    mTiles[tileOf(member)] = &tile;
    mHistories[tileOf(member)].madeIn = mSteps;
    const Map& map = walker.map();
    const Cell corner{member.column - static_cast<int>(within(member.column)),
                      member.row - static_cast<int>(within(member.row))};
    // The map's rows lie far apart in memory, so all the cache lines that the tile needs are asked for first.
    for (int row = std::max(corner.row, 0); row < std::min(corner.row + int{side}, map.grid.rows); ++row) {
        for (const int column : {0, int{side} / 2 - 1, int{side} - 1}) {
            const std::size_t index = map.indexOf({std::clamp(corner.column + column, 0, map.grid.columns - 1), row});
            prefetchLine(map.heights[index]);
            prefetchLine(walker.land().cover[index]);
        }
    }
    for (std::size_t place = 0; place < tile.size(); ++place) {
        const Cell cell{corner.column + static_cast<int>(place % side), corner.row + static_cast<int>(place / side)};
        if (walker.canStand(cell)) {
            tile[place].height = map.heights[map.indexOf(cell)];
            tile[place].coverIndex = static_cast<std::uint32_t>(walker.land().coverAt(cell));
        }
    }
}

} // namespace pursuit::terrain
