#pragma once

#include <opencv2/core/mat.hpp>

namespace fissura {

/// The turn that makes a stored photo upright: a transposition, then mirrorings.
class Orientation {
public:
    /// Takes EXIF's orientation, from 1 to 8. Any other value means upright.
    explicit Orientation(int exif = 1);

    bool isUpright() const { return !transposes_ && !mirrorsX_ && !mirrorsY_; }

    /// Works in both directions.
    cv::Size turned(cv::Size size) const { return transposes_ ? cv::Size(size.height, size.width) : size; }

    cv::Rect storedArea(cv::Rect upright, cv::Size uprightImage) const;
    cv::Mat upright(const cv::Mat& stored) const;

private:
    bool transposes_, mirrorsX_, mirrorsY_;
};

} // namespace fissura
