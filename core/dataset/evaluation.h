#pragma once

#include "core/base/monitor.h"
#include "core/dataset/mask_scores.h"
#include "core/tiling/sample.h"
#include "core/tiling/segmenter.h"

namespace fissura {

struct EvaluationOptions {
    /// The confidence, out of 255, from which a pixel is a crack.
    int threshold = 128;
    /// Resizes the images and their truth first, to try the model at another resolution.
    double zoom = 1;
    int threads = 1;
};

struct Evaluation {
    MaskScores scores;
    /// Of segmentation alone, over all threads.
    double megapixelsPerSecond = 0;
};

/// Scores a model through the same tiles as detection.
Evaluation evaluate(const Segmenter& segmenter, const SampleSet& set, const EvaluationOptions& options,
                    const Monitor& monitor);

} // namespace fissura
