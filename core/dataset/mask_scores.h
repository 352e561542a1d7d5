#pragma once

#include <opencv2/core/mat.hpp>

#include <cstdint>
#include <optional>

namespace fissura {

/// Pixel counts, pooled over images, and the scores that follow. A score is a fraction, or nothing where it is 0/0.
struct MaskScores {
    using Score = std::optional<double>;

    /// `found` is 0 or 255, and `labels` are a `MaskSample`'s. Unknown pixels are left out.
    static MaskScores of(const cv::Mat1b& found, const cv::Mat1b& labels);
    MaskScores& operator+=(const MaskScores& other);

    Score iou() const;
    /// The mean of the crack's and the background's IoU.
    Score meanIou() const;
    Score precision() const;
    Score recall() const;
    Score f1() const;
    Score accuracy() const;
    /// Forgives an outline that is up to 2 px out.
    Score f1Within2Pixels() const;
    Score shareCalledCrack() const;

    std::int64_t pixels = 0, found = 0, cracks = 0, hits = 0, foundNearCracks = 0, cracksNearFound = 0;
};

} // namespace fissura
