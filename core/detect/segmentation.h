#pragma once

#include "core/mask/tile_grid.h"
#include "core/raster/pixels.h"
#include "core/tiling/segmenter.h"

namespace fissura {

/// The network takes four tiles at once, so that the halo around them is a small part of its work.
constexpr TileGrid spanGrid{2 * networkGrid.width, 2 * networkGrid.height};

/// How far around an area its pixels are needed.
constexpr int segmentationReach = 128;

/// The confidence of each pixel of `area`, which is zero well outside `wanted`.
/// `pixels` cover what is wanted and its reach, as far as the image goes.
cv::Mat1b segmentArea(const Segmenter& segmenter, const Pixels& pixels, cv::Rect area, cv::Rect wanted);

/// Segments a whole image, span by span.
cv::Mat1b segmentImage(const Segmenter& segmenter, const Pixels& image);

} // namespace fissura
