#pragma once

#include "core/mask/marks.h"
#include "core/mask/sparse_mask.h"

namespace fissura {

/// An image's mask: the model's confidence under the inspector's marks.
struct LayeredMask {
    MaskReader confidence;
    MaskReader marks;
    int threshold = defaultThreshold;

    /// 255 for crack, and 0 for the rest.
    cv::Mat1b effective(cv::Rect area) {
        const cv::Mat1b found = confidence.read(area);
        return effectiveMask(found.empty() ? cv::Mat1b(area.size(), 0) : found, marks.read(area), threshold);
    }

    bool isBlank(TileKey key) { return confidence.tile(key).empty() && marks.tile(key).empty(); }
};

} // namespace fissura
