#pragma once

#include <opencv2/core/mat.hpp>

namespace fissura {

struct Thinned {
    /// 1 on the skeleton, and 0 elsewhere.
    cv::Mat1b image;
    /// The skeleton's pixels, row by row.
    std::vector<cv::Point> pixels;
    /// False if part of the mask was still thick after the last round. That part is left out of `pixels`.
    bool complete = false;
};

/// Zhang–Suen thinning, with Lü and Wang's amendment that keeps diagonal lines.
/// Each round takes a pixel off every side. The outermost pixels of `mask` count as background.
Thinned thin(const cv::Mat1b& mask, int maxRounds);

} // namespace fissura
