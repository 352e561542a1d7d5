#pragma once

#include "core/mask/tile_grid.h"
#include "core/raster/pixels.h"
#include "core/tiling/segmenter.h"

namespace fissura {

/// The grid that the network runs on. It is fixed to the image, so that threads and restarts change nothing.
constexpr TileGrid networkGrid{1024, 1024};

/// How far around a tile its pixels are needed.
constexpr int segmentationReach = 128;

/// The confidence of each pixel of `tile`. `pixels` cover it and its reach, as far as the image goes.
cv::Mat1b segmentTile(const Segmenter& segmenter, const Pixels& pixels, cv::Rect tile);

/// Segments a whole image, tile by tile.
cv::Mat1b segmentImage(const Segmenter& segmenter, const Pixels& image);

} // namespace fissura
