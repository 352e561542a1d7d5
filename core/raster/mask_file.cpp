#include "core/raster/mask_file.h"

#include <opencv2/core.hpp>

#include <format>

namespace fissura {

MaskFile::MaskFile(const Path& file, cv::Size imageSize) : raster_(file) {
    if (const cv::Size size = raster_.size(); size != imageSize)
        throw FileError(file, std::format("the mask is {}×{} pixels, but its image is {}×{}", size.width, size.height,
                                          imageSize.width, imageSize.height));
}

cv::Mat1b MaskFile::read(cv::Rect area) const {
    const Pixels pixels = raster_.read(area);
    cv::Mat1b sound;
    // JPEG leaves faint ripples around every crack.
    cv::inRange(pixels.rgb, cv::Scalar::all(0), cv::Scalar::all(raster_.isLossy() ? 127 : 0), sound);
    return pixels.valid.empty() ? cv::Mat1b(~sound) : cv::Mat1b(~sound & pixels.valid);
}

} // namespace fissura
