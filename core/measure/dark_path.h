#pragma once

#include "core/measure/crack.h"

#include <opencv2/core/mat.hpp>

namespace fissura {

/// Follows the darkest way between two pixels of `grey`. Each vertex is centred on the crack, and as wide as it.
Centreline darkPath(const cv::Mat1b& grey, cv::Point from, cv::Point to);

} // namespace fissura
