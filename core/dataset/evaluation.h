#pragma once

#include "core/base/monitor.h"
#include "core/dataset/box_scores.h"
#include "core/dataset/mask_scores.h"
#include "core/dataset/measure_errors.h"
#include "core/tiling/sample.h"
#include "core/tiling/segmenter.h"

namespace fissura {

struct EvaluationOptions {
    /// The confidence, out of 255, from which a pixel is a crack.
    int threshold = 128;
    /// Resizes the images and their truth first, to try the model at another resolution.
    double zoom = 1;
    int threads = 1;
    /// Also measures the cracks of both masks.
    bool measures = false;
};

struct Evaluation {
    MaskScores scores;
    /// Of segmentation alone, over all threads.
    double megapixelsPerSecond = 0;
    MeasureErrors errors;
};

/// Scores a model through the same tiles as detection.
Evaluation evaluate(const Segmenter& segmenter, const MaskSet& set, const EvaluationOptions& options,
                    const Monitor& monitor);

/// Scores a box model as detection runs it on images with no scale.
BoxScores evaluate(const Detector& detector, const BoxSet& set, int threads, const Monitor& monitor);

} // namespace fissura
