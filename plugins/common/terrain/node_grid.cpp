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
    const Cell first{std::max(corner.column, 0), std::max(corner.row, 0)};
    const Cell end{std::min(corner.column + int{side}, map.grid.columns),
                   std::min(corner.row + int{side}, map.grid.rows)};
    if (first.column >= end.column) // it holds only the border
        return;
    // The map's rows lie far apart in memory, so all the cache lines that the tile needs are asked for first.
    for (int row = first.row; row < end.row; ++row) {
        for (const int column : {first.column, (first.column + end.column) / 2, end.column - 1}) {
            prefetchLine(&map.heights[map.indexOf({column, row})]);
            prefetchLine(&walker.land().cover[map.indexOf({column, row})]);
        }
    }
    for (int row = first.row; row < end.row; ++row) {
        const float* heights = &map.heights[map.indexOf({first.column, row})];
        const Cover* covers = &walker.land().cover[map.indexOf({first.column, row})];
        Node* nodes = &tile[placeOf({first.column, row})];
        for (int i = 0; i < end.column - first.column; ++i) {
            if (walker.canStandOn(covers[i]))
                nodes[i] = {.height = heights[i], .coverIndex = static_cast<std::uint32_t>(covers[i])};
        }
    }
}

} // namespace pursuit::terrain
