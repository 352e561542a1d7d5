#pragma once

#include "core/mask/tile_grid.h"
#include "core/raster/raster.h"

namespace fissura {

/// What the network takes at once. Its area does not depend on which of its tiles are wanted, and so nor do they.
struct Span {
    cv::Rect area;
    std::vector<TileKey> tiles;
};

/// What is read at once, and stored in one transaction.
using Block = std::vector<Span>;

/// Groups tiles of `networkGrid`. A photo is one block. A mosaic is cut into the shapes that its file reads fastest.
std::vector<Block> blocksOf(const std::vector<TileKey>& tiles, cv::Size imageSize, Raster::Layout layout);

std::vector<TileKey> tilesOf(const Block& block);

} // namespace fissura
