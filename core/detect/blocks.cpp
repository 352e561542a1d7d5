#include "core/detect/blocks.h"

#include <ranges>

namespace fissura {

std::vector<std::vector<TileKey>> blocksOf(const std::vector<TileKey>& tiles, cv::Size imageSize,
                                           Raster::Layout layout) {
    // A few blocks are in memory at once, at 3 MB a tile.
    constexpr int mostTiles = 24;
    const TileKey last = networkGrid.keyAt({imageSize.width - 1, imageSize.height - 1});
    const int columns = last.column + 1;
    TileGrid grid{columns, std::max(1, mostTiles / columns)};
    if (layout == Raster::Layout::Tiles)
        grid = {2, 2};
    else if (layout == Raster::Layout::Rows)
        grid.width = std::min(columns, mostTiles);

    std::map<TileKey, std::vector<TileKey>> blocks;
    for (const TileKey tile : tiles)
        blocks[grid.keyAt({tile.column, tile.row})].push_back(tile);
    const auto values = std::views::values(blocks);
    return {values.begin(), values.end()};
}

} // namespace fissura
