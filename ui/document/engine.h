#pragma once

#include "core/base/monitor.h"
#include "core/dataset/dataset.h"
#include "core/store/model_kind.h"
#include "core/tiling/curve.h"

namespace fissura {

/// What the window is given of the networks, which it cannot make itself. It calls these off the GUI thread.
struct Engine {
    struct FineTuning {
        ModelKind kind = ModelKind::Masks;
        Dataset data;
        Path from, output;
        double minutes = 3;
        int threads = 1;
        std::function<void(const Curve&)> observe;
        /// Called with each checkpoint, and with the output.
        std::function<void(const Path&)> validate;
    };

    std::function<std::unique_ptr<Segmenter>(const Path&)> loadSegmenter;
    std::function<std::unique_ptr<Detector>(const Path&)> loadDetector;
    /// If it is stopped, the output is the model as far as it got.
    std::function<void(const FineTuning&, const Monitor&)> fineTune;
    int threads = 1;
};

} // namespace fissura
