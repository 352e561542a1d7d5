#pragma once

#include <opencv2/core/mat.hpp>

namespace fissura {

/// A window of an upright image.
struct Pixels {
    /// Where it lies in the image, at full size.
    cv::Rect area;
    cv::Mat3b rgb;
    /// Zero where the image holds no data. It is empty when every pixel is valid.
    cv::Mat1b valid;
};

} // namespace fissura
