#include "core/dataset/mask_scores.h"

#include "core/tiling/sample.h"

#include <opencv2/imgproc.hpp>

namespace fissura {

namespace {

MaskScores::Score ratio(std::int64_t part, std::int64_t whole) {
    return whole > 0 ? MaskScores::Score(static_cast<double>(part) / static_cast<double>(whole)) : std::nullopt;
}

int countNear(const cv::Mat1b& these, const cv::Mat1b& those) {
    cv::Mat1b near;
    cv::dilate(those, near, cv::getStructuringElement(cv::MORPH_ELLIPSE, {5, 5}));
    return cv::countNonZero(these & near);
}

} // namespace

MaskScores MaskScores::of(const cv::Mat1b& found, const cv::Mat1b& labels) {
    const cv::Mat1b known = labels != MaskSample::unknown;
    const cv::Mat1b cracks = labels == MaskSample::crack;
    const cv::Mat1b judged = found & known;
    return {.pixels = cv::countNonZero(known),
            .found = cv::countNonZero(judged),
            .cracks = cv::countNonZero(cracks),
            .hits = cv::countNonZero(judged & cracks),
            .foundNearCracks = countNear(judged, cracks),
            .cracksNearFound = countNear(cracks, judged)};
}

MaskScores& MaskScores::operator+=(const MaskScores& other) {
    pixels += other.pixels;
    found += other.found;
    cracks += other.cracks;
    hits += other.hits;
    foundNearCracks += other.foundNearCracks;
    cracksNearFound += other.cracksNearFound;
    return *this;
}

MaskScores::Score MaskScores::iou() const {
    return ratio(hits, found + cracks - hits);
}

MaskScores::Score MaskScores::meanIou() const {
    const Score crack = iou();
    const Score background = ratio(pixels - found - cracks + hits, pixels - hits);
    return crack && background ? Score((*crack + *background) / 2) : std::nullopt;
}

MaskScores::Score MaskScores::precision() const {
    return ratio(hits, found);
}

MaskScores::Score MaskScores::recall() const {
    return ratio(hits, cracks);
}

MaskScores::Score MaskScores::f1() const {
    return ratio(2 * hits, found + cracks);
}

MaskScores::Score MaskScores::accuracy() const {
    return ratio(pixels - found - cracks + 2 * hits, pixels);
}

MaskScores::Score MaskScores::f1Within2Pixels() const {
    const double nearPrecision = ratio(foundNearCracks, found).value_or(0);
    const double nearRecall = ratio(cracksNearFound, cracks).value_or(0);
    return nearPrecision + nearRecall > 0 ? 2 * nearPrecision * nearRecall / (nearPrecision + nearRecall) : f1();
}

MaskScores::Score MaskScores::shareCalledCrack() const {
    return ratio(found, pixels);
}

} // namespace fissura
