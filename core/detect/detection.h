#pragma once

#include "core/base/monitor.h"
#include "core/detect/shard.h"
#include "core/survey/edit.h"
#include "core/tiling/segmenter.h"

namespace fissura {

/// The box model that ships has its best F1 on its validation data about here.
constexpr double defaultBoxScore = 0.5;

/// Finds and measures cracks, and finds boxes. The window and the command line both run this.
struct DetectionJob {
    std::vector<ImageId> images;
    /// Only this part of each image, whether or not it is done.
    std::optional<cv::Rect> area;
    /// Redoes what is done, instead of resuming.
    bool again = false;
    /// Only this part of the whole project's work.
    std::optional<Shard> shard;
    int threads = 1;
    /// Null for masks only.
    const Detector* detector = nullptr;
    /// Boxes that score less are not kept.
    double boxScore = defaultBoxScore;
    /// Called on the job's own thread, with each result and each failed image once it is stored.
    std::function<void(Outcome)> stored = [](const Outcome&) {};

    struct Summary {
        int detected = 0;
        /// Each was named in a notice, with its cause.
        int failed = 0;
    };

    /// Workers read, segment and measure, while the calling thread stores, always in the same order.
    Summary run(Project& project, const Segmenter& segmenter, const Monitor& monitor) const;
};

} // namespace fissura
