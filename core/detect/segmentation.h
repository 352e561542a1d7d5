#pragma once

#include "core/mask/tile_grid.h"
#include "core/raster/pixels.h"
#include "core/tiling/segmenter.h"

namespace fissura {

/// How far around a tile its pixels are needed.
constexpr int segmentationReach = 128;

/// The confidence of each pixel of `tile`. `pixels` cover it and its reach, as far as the image goes.
cv::Mat1b segmentTile(const Segmenter& segmenter, const Pixels& pixels, cv::Rect tile);

/// Segments a whole image, tile by tile.
cv::Mat1b segmentImage(const Segmenter& segmenter, const Pixels& image);

} // namespace fissura
