#include "core/detect/blocks.h"

#include <ranges>

namespace fissura {

std::vector<std::vector<TileKey>> blocksOf(const std::vector<TileKey>& tiles, cv::Size imageSize,
                                           Raster::Layout layout) {
    // A few blocks are in memory at once, at 3 MB a tile.
    constexpr int mostTiles = 24;
    const TileKey last = networkGrid.keyAt({imageSize.width - 1, imageSize.height - 1});
    int columns = last.column + 1;
    if (layout != Raster::Layout::Stream && columns * (last.row + 1) > mostTiles)
        columns = std::min(columns, layout == Raster::Layout::Tiles ? 4 : mostTiles);
    const TileGrid grid{columns, std::max(1, mostTiles / columns)};

    std::map<TileKey, std::vector<TileKey>> blocks;
    for (const TileKey tile : tiles)
        blocks[grid.keyAt({tile.column, tile.row})].push_back(tile);
    const auto values = std::views::values(blocks);
    return {values.begin(), values.end()};
}

} // namespace fissura
