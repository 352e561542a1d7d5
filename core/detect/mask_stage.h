#pragma once

#include "core/detect/blocks.h"
#include "core/detect/collar.h"
#include "core/detect/work.h"

/// The workers' part in finding masks.
namespace fissura {

/// What must be read to segment a block. It is empty if all of it is off the road.
cv::Rect windowOf(const Block& block, const Work& work);

/// Reads the file's corners, if it is not a camera's own frame.
std::optional<Collar> collarOf(const Raster& raster);

/// A window that is the whole image has its own corners, and needs no `mosaicCollar`.
Pixels readWindow(const Raster& raster, cv::Rect window, const std::optional<Collar>& mosaicCollar);

struct Segmented {
    SparseMask confidence;
    std::map<TileKey, Seen> seen;
};

Segmented segment(const Segmenter& segmenter, const Pixels& pixels, const Span& span, const Work& work);

} // namespace fissura
