#pragma once

#include "core/base/monitor.h"
#include "core/survey/edit.h"

namespace fissura {

/// The edit that adds a mask's cracks to an image, as accepted. `read` gives 255 for crack, and `source` is its file.
/// Throws if nearly all of it is crack.
Edit importMask(const Imagery& imagery, const Path& source, const std::function<cv::Mat1b(cv::Rect)>& read,
                const Monitor& monitor);

} // namespace fissura
