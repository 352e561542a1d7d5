#include "core/dataset/evaluation.h"

#include "core/detect/box_grid.h"
#include "core/detect/collar.h"
#include "core/detect/segmentation.h"
#include "core/detect/tuning.h"
#include "core/tiling/worker_pool.h"

#include <opencv2/imgproc.hpp>

namespace fissura {

namespace {

struct Trial {
    MaskScores scores;
    double megapixels = 0;
    double seconds = 0;
    MeasureErrors errors;
};

Pixels asDetected(const cv::Mat3b& rgb) {
    Pixels pixels{.area = {{}, rgb.size()}, .rgb = rgb};
    if (const auto collar = Collar::find(rgb.size(), [&](cv::Rect corner) { return rgb(corner); }))
        collar->exclude(pixels);
    return pixels;
}

Trial run(const Segmenter& segmenter, MaskSample sample, const EvaluationOptions& options) {
    cv::Mat rgb(sample.height, sample.width, CV_8UC3, sample.rgb.data());
    cv::Mat labels(sample.height, sample.width, CV_8UC1, sample.labels.data());
    if (options.zoom != 1) {
        cv::resize(rgb, rgb, {}, options.zoom, options.zoom, options.zoom > 1 ? cv::INTER_CUBIC : cv::INTER_AREA);
        cv::resize(labels, labels, rgb.size(), 0, 0, cv::INTER_NEAREST_EXACT);
    }
    const Stopwatch clock;
    const cv::Mat1b confidence = segmentImage(segmenter, asDetected(rgb));
    const double seconds = clock.seconds();
    const cv::Mat1b found = confidence >= options.threshold;
    return {MaskScores::of(found, labels), static_cast<double>(rgb.total()) / 1e6, seconds,
            options.measures ? MeasureErrors::of(rgb, labels == MaskSample::crack, found) : MeasureErrors()};
}

/// Tries each sample of a set on the workers, and takes the results in order.
void forEach(const auto& set, int threads, const Monitor& monitor, const auto& trial, const auto& take) {
    WorkerPool pool(threads, tuneThread);
    std::vector<std::future<decltype(trial(0))>> results;
    for (std::size_t i = 0; i < set.size; ++i)
        results.push_back(pool.submit([&, i] { return trial(i); }));
    const ProgressMeter meter(monitor);
    for (double done = 0; auto& result : results) {
        take(result.get());
        meter.report(++done / static_cast<double>(set.size), set.name);
    }
}

} // namespace

Evaluation evaluate(const Segmenter& segmenter, const MaskSet& set, const EvaluationOptions& options,
                    const Monitor& monitor) {
    const int threads = static_cast<int>(std::min<std::size_t>(options.threads, set.size));
    Trial total;
    forEach(
        set, threads, monitor, [&](std::size_t i) { return run(segmenter, set.load(i), options); },
        [&](const Trial& trial) {
            total.scores += trial.scores;
            total.megapixels += trial.megapixels;
            total.seconds += trial.seconds;
            total.errors += trial.errors;
        });
    return {total.scores, total.megapixels / total.seconds * threads, total.errors};
}

BoxScores evaluate(const Detector& detector, const BoxSet& set, int threads, const Monitor& monitor) {
    const auto trial = [&](std::size_t i) {
        // Detection applies the model's preprocessing itself.
        BoxSample sample = set.load(i, "none");
        const cv::Mat rgb(sample.height, sample.width, CV_8UC3, sample.rgb.data());
        return std::pair(sample.boxes, BoxGrid::detect(detector, asDetected(rgb)));
    };
    BoxScores scores;
    forEach(set, threads, monitor, trial, [&](const auto& boxes) { scores.add(boxes.first, boxes.second); });
    return scores;
}

} // namespace fissura
