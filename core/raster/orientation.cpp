#include "core/raster/orientation.h"

#include <opencv2/core.hpp>

namespace fissura {

Orientation::Orientation(int exif)
    : transposes_(exif >= 5 && exif <= 8), mirrorsX_(exif == 2 || exif == 3 || exif == 6 || exif == 7),
      mirrorsY_(exif == 3 || exif == 4 || exif == 7 || exif == 8) {}

cv::Rect Orientation::storedArea(cv::Rect upright, cv::Size uprightImage) const {
    const int x = mirrorsX_ ? uprightImage.width - upright.br().x : upright.x;
    const int y = mirrorsY_ ? uprightImage.height - upright.br().y : upright.y;
    return {transposes_ ? cv::Point(y, x) : cv::Point(x, y), turned(upright.size())};
}

cv::Mat Orientation::upright(const cv::Mat& stored) const {
    if (stored.empty() || isUpright())
        return stored;
    cv::Mat result = transposes_ ? cv::Mat(stored.t()) : stored.clone();
    if (mirrorsX_)
        cv::flip(result, result, 1);
    if (mirrorsY_)
        cv::flip(result, result, 0);
    return result;
}

} // namespace fissura
