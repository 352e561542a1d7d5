#pragma once

#include "core/raster/raster.h"

namespace fissura {

/// A crack mask made elsewhere, in which whatever is not black is crack: 0/1, 0/255, palette or RGB.
class MaskFile {
public:
    /// Throws, with both sizes, unless the mask is as large as its image.
    MaskFile(const Path& file, cv::Size imageSize);

    /// 255 for crack, and 0 for the rest.
    cv::Mat1b read(cv::Rect area) const;

private:
    Raster raster_;
};

} // namespace fissura
