#include "core/detect/segmentation.h"

#include <opencv2/imgproc.hpp>

namespace fissura {

namespace {

/// The context that the network sees around a tile. With less, the mask shows where the tiles were cut.
constexpr int halo = 96;
/// Only a strip of an image gives a window narrower than this.
constexpr int narrowest = halo + 1;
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

/// Grows an area to whole cells of the network.
cv::Rect aligned(cv::Rect area) {
    constexpr TileGrid cells{Segmenter::alignment, Segmenter::alignment};
    const auto cellAt = [&](cv::Point pixel) { return cells.areaOf(cells.keyAt(pixel)); };
    return area.empty() ? area : cellAt(area.tl()) | cellAt(area.br() - cv::Point(1, 1));
}

/// `core` is in the coordinates of `pixels.rgb`.
cv::Mat1b segmentCore(const Segmenter& segmenter, const Pixels& pixels, cv::Rect core) {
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

    // Between two edges that are close, the network sees no crack.
    const cv::Point margin(window.width < narrowest ? halo : 0, window.height < narrowest ? halo : 0);
    if (margin != cv::Point())
        cv::copyMakeBorder(rgb.clone(), rgb, margin.y, margin.y, margin.x, margin.x, cv::BORDER_CONSTANT,
                           cv::mean(rgb));
    cv::Mat1b confidence = cv::Mat1b::zeros(rgb.size());
    segmenter.segment(viewOf(rgb), viewOf(confidence));
    confidence = confidence(cv::Rect(margin, window.size()));
    if (partlyValid)
        confidence.setTo(0, invalid);
    return confidence(core - window.tl());
}

} // namespace

cv::Mat1b segmentArea(const Segmenter& segmenter, const Pixels& pixels, cv::Rect area, cv::Rect wanted) {
    const cv::Point origin = pixels.area.tl();
    wanted = aligned(wanted) & area;
    if (!wanted.empty() && !pixels.valid.empty())
        wanted &= aligned(cv::boundingRect(pixels.valid(wanted - origin)) + wanted.tl());

    // A device that runs out of memory gets ever smaller parts.
    for (int side = spanGrid.width;; side /= 2)
        try {
            if (wanted == area && side >= std::max(area.width, area.height))
                return segmentCore(segmenter, pixels, area - origin);
            cv::Mat1b confidence = cv::Mat1b::zeros(area.size());
            for (const cv::Rect part : TileGrid{side, side}.split(wanted))
                segmentCore(segmenter, pixels, part - origin).copyTo(confidence(part - area.tl()));
            return confidence;
        } catch (const std::bad_alloc&) {
            if (side <= maskGrid.width)
                throw std::runtime_error("there is not enough free memory to run the network");
        }
}

cv::Mat1b segmentImage(const Segmenter& segmenter, const Pixels& image) {
    cv::Mat1b confidence(image.area.size());
    for (const cv::Rect span : spanGrid.split(image.area))
        segmentArea(segmenter, image, span, span).copyTo(confidence(span));
    return confidence;
}

} // namespace fissura
