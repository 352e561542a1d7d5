#include "core/detect/segmentation.h"

#include <opencv2/imgproc.hpp>

namespace fissura {

namespace {

/// The context that the network sees around a tile. With less, the mask shows where the tiles were cut.
constexpr int halo = 96;
/// The rim of the valid part is often blended with what lies outside, and looks like a crack.
constexpr int untrustedRim = 6;

PixelView viewOf(const cv::Mat& image) {
    return {image.data, image.cols, image.rows, image.step};
}

/// The pixels of `window`, mirrored where it passes the right or the bottom of `source`.
cv::Mat mirrored(const cv::Mat& source, cv::Rect window) {
    const cv::Rect inside = window & cv::Rect({}, source.size());
    if (inside == window)
        return source(window);
    const cv::Point excess = window.br() - inside.br();
    cv::Mat result;
    cv::copyMakeBorder(source(inside), result, 0, excess.y, 0, excess.x, cv::BORDER_REFLECT | cv::BORDER_ISOLATED);
    return result;
}

} // namespace

cv::Mat1b segmentTile(const Segmenter& segmenter, const Pixels& pixels, cv::Rect tile) {
    const cv::Rect core = tile - pixels.area.tl();
    if (!pixels.valid.empty() && !cv::hasNonZero(pixels.valid(core)))
        return cv::Mat1b::zeros(tile.size());

    // The network knows an image's edge from training, and does worse on a mirrored halo.
    cv::Rect window = grown(core, halo) & cv::Rect({}, pixels.rgb.size());
    window.width = static_cast<int>(cv::alignSize(window.width, Segmenter::alignment));
    window.height = static_cast<int>(cv::alignSize(window.height, Segmenter::alignment));
    cv::Mat rgb = mirrored(pixels.rgb, window);
    cv::Mat invalid = pixels.valid.empty() ? cv::Mat() : ~mirrored(pixels.valid, window);
    const bool partlyValid = !invalid.empty() && cv::hasNonZero(invalid);
    if (partlyValid) {
        cv::dilate(invalid, invalid, cv::Mat1b::ones(2 * untrustedRim + 1, 2 * untrustedRim + 1));
        rgb = rgb.clone().setTo(cv::mean(rgb, ~invalid), invalid);
    }

    cv::Mat1b confidence = cv::Mat1b::zeros(window.size());
    segmenter.segment(viewOf(rgb), viewOf(confidence));
    if (partlyValid)
        confidence.setTo(0, invalid);
    return confidence(core - window.tl());
}

cv::Mat1b segmentImage(const Segmenter& segmenter, const Pixels& image) {
    cv::Mat1b confidence(image.area.size());
    for (const cv::Rect tile : networkGrid.split(image.area))
        segmentTile(segmenter, image, tile).copyTo(confidence(tile));
    return confidence;
}

} // namespace fissura
