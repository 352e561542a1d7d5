#pragma once

#include "core/measure/crack.h"

#include <opencv2/core/mat.hpp>

namespace fissura {

/// Traces and measures a mask of 0 and 255 that is in memory, as a project would. `grey` may be empty.
std::vector<Crack> cracksOf(const cv::Mat1b& mask, const cv::Mat1b& grey = {});

/// The brightness of `area`, from that of the part of it that lies `inside` an image. The edge is repeated.
cv::Mat1b extendedTo(cv::Rect area, const cv::Mat1b& grey, cv::Rect inside);

} // namespace fissura
