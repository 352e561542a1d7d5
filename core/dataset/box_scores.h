#pragma once

#include "core/tiling/detector.h"

#include <optional>

namespace fissura {

/// COCO's average precision, as fractions. A class with no true boxes has none, and is left out of the means.
class BoxScores {
public:
    using Score = std::optional<double>;
    /// The precision at each hundredth of recall.
    using Precisions = std::array<double, 101>;

    /// Adds one image. `found` come best first.
    void add(const std::vector<Box>& truth, const std::vector<Box>& found);

    /// Of one class or the mean of all, and at one IoU from 0.5 to 0.95 in steps of 0.05 or the mean of them.
    Score averagePrecision(std::optional<BoxClass> label = {}, std::optional<double> iou = {}) const;
    std::optional<Precisions> precisions(std::optional<BoxClass> label, double iou) const;

    struct Balance {
        double score = 0, precision = 0, recall = 0, f1 = 0;
    };

    /// The least score that gives the best F1 over all classes, at an IoU of 0.5.
    Balance bestBalance() const;

private:
    static constexpr int iouSteps = 10;

    struct Guess {
        float score = 0;
        BoxClass label{};
        std::array<bool, iouSteps> hits{};
    };

    std::vector<Guess> ranked(std::optional<BoxClass> label) const;

    std::vector<Guess> guesses_;
    std::array<int, boxClassNames.size()> trueCounts_{};
};

} // namespace fissura
