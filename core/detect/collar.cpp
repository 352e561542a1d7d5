#include "core/detect/collar.h"

#include <opencv2/imgproc.hpp>

namespace fissura {

namespace {

constexpr int solidSide = 49;
/// JPEG does not keep a flat colour exactly.
constexpr int tolerance = 3;

} // namespace

std::optional<Collar> Collar::find(cv::Size imageSize, const std::function<cv::Mat3b(cv::Rect)>& read) {
    constexpr int side = 16;
    if (std::min(imageSize.width, imageSize.height) < 2 * solidSide)
        return {};
    for (const int y : {0, imageSize.height - side})
        for (const int x : {0, imageSize.width - side}) {
            const cv::Mat3b corner = read({x, y, side, side});
            for (const Collar collar : {Collar(0), Collar(255)})
                if (cv::countNonZero(collar.matching(corner)) == side * side)
                    return collar;
        }
    return {};
}

cv::Mat1b Collar::matching(const cv::Mat3b& rgb) const {
    cv::Mat1b matches;
    cv::inRange(rgb, cv::Scalar::all(level_ - tolerance), cv::Scalar::all(level_ + tolerance), matches);
    return matches;
}

void Collar::exclude(Pixels& pixels) const {
    const cv::Mat1b matches = matching(pixels.rgb);
    if (!cv::hasNonZero(matches))
        return;
    // What lies outside counts as collar, so that a sliver of it along the edge is solid too.
    cv::Mat1b solid;
    cv::copyMakeBorder(matches, solid, solidSide, solidSide, solidSide, solidSide, cv::BORDER_CONSTANT, 255);
    cv::erode(solid, solid, cv::Mat1b::ones(solidSide, solidSide));
    cv::dilate(solid, solid, cv::Mat1b::ones(2 * solidSide + 1, 2 * solidSide + 1));
    const cv::Mat1b valid = ~(matches & solid(cv::Rect({solidSide, solidSide}, matches.size())));
    pixels.valid = pixels.valid.empty() ? valid : cv::Mat1b(pixels.valid & valid);
}

} // namespace fissura
