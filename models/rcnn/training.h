#pragma once

#include "core/base/monitor.h"
#include "core/tiling/sample.h"
#include "models/rcnn/config.h"
#include "models/training/options.h"

namespace fissura {

struct BoxTrainingOptions : TrainingOptions {
    BoxTrainingOptions() {
        batchSize = 8;
        cropSize = 448;
        learningRate = 4e-3;
    }

    /// These two are ignored when training starts from a model, which brings its own.
    RcnnConfig config;
    /// See `Backbone::startFrom`. Without it the backbone starts at random.
    Path backboneWeights;
};

/// An epoch is as many collages as the sets have images.
void trainBoxes(const std::vector<BoxSet>& sets, const BoxTrainingOptions& options, const Monitor& monitor);

} // namespace fissura
