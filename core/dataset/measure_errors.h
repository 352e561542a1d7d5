#pragma once

#include <opencv2/core/mat.hpp>

#include <optional>

namespace fissura {

/// How the cracks of a model's masks measure against those of the labels, when both are measured alike.
class MeasureErrors {
public:
    /// As fractions of the labels' own.
    struct Error {
        /// Of the sum over all images, with its sign.
        double overall = 0;
        /// The median of each image's, without.
        double typical = 0;
    };

    struct Sizes {
        double length = 0, meanWidth = 0;
        /// The paper's: the greatest width of the mask.
        double maskWidth = 0;
    };

    /// Of one image. Both masks are 0 or 255.
    static MeasureErrors of(const cv::Mat3b& rgb, const cv::Mat1b& truth, const cv::Mat1b& found);
    MeasureErrors& operator+=(const MeasureErrors& other);

    /// Widths are compared only where both have cracks. There is nothing if the labels have none.
    std::optional<Error> errorOf(double Sizes::* size) const;

private:
    /// The truth, and what was found.
    std::vector<std::pair<Sizes, Sizes>> images_;
};

} // namespace fissura
