#pragma once

#include "core/base/files.h"

#include <opencv2/core/types.hpp>

namespace fissura {

/// The boxes of a Pascal VOC annotation file.
std::vector<cv::Rect> readVocBoxes(const Path& file);

} // namespace fissura
