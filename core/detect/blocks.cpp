#include "core/detect/blocks.h"

#include "core/detect/segmentation.h"

#include <ranges>

namespace fissura {

namespace {

TileGrid blockGridOf(cv::Size imageSize, Raster::Layout layout) {
    if (layout == Raster::Layout::Tiles)
        return spanGrid;
    // Four blocks are in memory at once, at 3 MB a tile. A photo of 20 megapixels is one.
    const int mostTiles = layout == Raster::Layout::Stream ? 24 : 14;
    const int columns = networkGrid.keyAt({imageSize.width - 1, 0}).column + 1;
    const int spanRows = mostTiles * networkGrid.height / spanGrid.height / columns;
    return {networkGrid.width * (layout == Raster::Layout::Rows ? std::min(columns, mostTiles) : columns),
            std::max(networkGrid.height, spanRows * spanGrid.height)};
}

} // namespace

std::vector<Block> blocksOf(const std::vector<TileKey>& tiles, cv::Size imageSize, Raster::Layout layout) {
    const TileGrid blockGrid = blockGridOf(imageSize, layout);
    std::map<TileKey, std::map<TileKey, Span>> spans;
    for (const TileKey tile : tiles) {
        const cv::Point corner = networkGrid.areaOf(tile).tl();
        const TileKey blockKey = blockGrid.keyAt(corner), spanKey = spanGrid.keyAt(corner);
        Span& span = spans[blockKey][spanKey];
        span.area = blockGrid.areaOf(blockKey) & spanGrid.areaOf(spanKey) & cv::Rect({}, imageSize);
        span.tiles.push_back(tile);
    }
    std::vector<Block> blocks;
    for (const auto& inBlock : std::views::values(spans))
        std::ranges::copy(std::views::values(inBlock), std::back_inserter(blocks.emplace_back()));
    return blocks;
}

std::vector<TileKey> tilesOf(const Block& block) {
    std::vector<TileKey> tiles;
    for (const Span& span : block)
        tiles.insert(tiles.end(), span.tiles.begin(), span.tiles.end());
    return tiles;
}

} // namespace fissura
