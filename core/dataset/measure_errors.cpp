#include "core/dataset/measure_errors.h"

#include "core/measure/whole_mask.h"

#include <opencv2/imgproc.hpp>

namespace fissura {

namespace {

MeasureErrors::Sizes sizesOf(const cv::Mat1b& mask, const cv::Mat1b& grey) {
    Extent all;
    double maskWidth = 0;
    for (const Crack& crack : cracksOf(mask, grey)) {
        all += extentOf(crack.centreline);
        maskWidth = std::max<double>(maskWidth, crack.maskWidthMax);
    }
    return {all.length, all.meanWidth, maskWidth};
}

} // namespace

MeasureErrors MeasureErrors::of(const cv::Mat3b& rgb, const cv::Mat1b& truth, const cv::Mat1b& found) {
    cv::Mat1b grey;
    cv::cvtColor(rgb, grey, cv::COLOR_RGB2GRAY);
    MeasureErrors errors;
    errors.images_.emplace_back(sizesOf(truth, grey), sizesOf(found, grey));
    return errors;
}

MeasureErrors& MeasureErrors::operator+=(const MeasureErrors& other) {
    images_.insert(images_.end(), other.images_.begin(), other.images_.end());
    return *this;
}

std::optional<MeasureErrors::Error> MeasureErrors::errorOf(double Sizes::* size) const {
    double trueSum = 0, foundSum = 0;
    std::vector<double> errors;
    for (const auto& [truth, found] : images_) {
        if (size != &Sizes::length && (truth.length == 0 || found.length == 0))
            continue;
        trueSum += truth.*size;
        foundSum += found.*size;
        if (truth.*size > 0)
            errors.push_back(std::abs(found.*size / truth.*size - 1));
    }
    if (errors.empty())
        return {};
    std::ranges::sort(errors);
    return Error{foundSum / trueSum - 1, errors[errors.size() / 2]};
}

} // namespace fissura
