#include "core/dataset/evaluation.h"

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
};

Trial run(const Segmenter& segmenter, MaskSample sample, const EvaluationOptions& options) {
    cv::Mat rgb(sample.height, sample.width, CV_8UC3, sample.rgb.data());
    cv::Mat labels(sample.height, sample.width, CV_8UC1, sample.labels.data());
    if (options.zoom != 1) {
        cv::resize(rgb, rgb, {}, options.zoom, options.zoom, options.zoom > 1 ? cv::INTER_CUBIC : cv::INTER_AREA);
        cv::resize(labels, labels, rgb.size(), 0, 0, cv::INTER_NEAREST_EXACT);
    }
    const Stopwatch clock;
    const cv::Mat1b confidence = segmentImage(segmenter, {.area = {{}, rgb.size()}, .rgb = rgb});
    const double seconds = clock.seconds();
    return {MaskScores::of(confidence >= options.threshold, labels), static_cast<double>(rgb.total()) / 1e6, seconds};
}

} // namespace

Evaluation evaluate(const Segmenter& segmenter, const SampleSet& set, const EvaluationOptions& options,
                    const Monitor& monitor) {
    WorkerPool pool(static_cast<int>(std::min<std::size_t>(options.threads, set.size)), tuneThread);
    std::vector<std::future<Trial>> trials;
    trials.reserve(set.size);
    for (std::size_t i = 0; i < set.size; ++i)
        trials.push_back(pool.submit([&, i] { return run(segmenter, set.load(i), options); }));

    const ProgressMeter meter(monitor);
    Trial total;
    double done = 0;
    for (auto& future : trials) {
        const Trial trial = future.get();
        total.scores += trial.scores;
        total.megapixels += trial.megapixels;
        total.seconds += trial.seconds;
        meter.report(++done / static_cast<double>(set.size), set.name);
    }
    return {total.scores, total.megapixels / total.seconds * pool.size()};
}

} // namespace fissura
