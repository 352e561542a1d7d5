#pragma once

#include "core/base/monitor.h"
#include "core/tiling/sample.h"
#include "models/ernet/config.h"
#include "models/training/options.h"

namespace fissura {

struct MaskTrainingOptions : TrainingOptions {
    /// Ignored when training starts from a model, which brings its own.
    ErnetConfig config;
    /// The weight of a Dice loss on the output. The paper has none.
    double outputDice = 1;
    /// The share of crops that are only flipped, and otherwise shown as they are.
    double plainShare = 0;
};

/// An epoch is as many crops as the sets have images.
void trainMasks(const std::vector<MaskSet>& sets, const MaskTrainingOptions& options, const Monitor& monitor);

} // namespace fissura
