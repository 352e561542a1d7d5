#pragma once

#include "core/mask/tile_grid.h"
#include "core/raster/raster.h"

namespace fissura {

/// Groups tiles of `networkGrid` into blocks, each of which is read at once and stored in one transaction.
/// A photo is one block. A mosaic is cut into the shapes that its file reads fastest.
std::vector<std::vector<TileKey>> blocksOf(const std::vector<TileKey>& tiles, cv::Size imageSize,
                                           Raster::Layout layout);

} // namespace fissura
