#pragma once

#include "core/base/files.h"
#include "models/device.h"

#include <optional>

namespace fissura {

/// What every kind of training is told.
struct TrainingOptions {
    Path output;
    /// A model to start from, instead of random weights.
    Path from;
    /// The budget: this many passes over the data if set, and otherwise this many minutes.
    std::optional<double> epochs;
    double minutes = 10;
    int batchSize = 16;
    double learningRate = 6e-3;
    unsigned seed = 0;
    double checkpointMinutes = 2;
    Device device;
    int threads = 1;
    /// Called with each checkpoint and with the finished model, to validate them.
    std::function<void(const Path&)> validate = [](const Path&) {};

    /// A model file that also holds what training needs to go on. It is removed at the end.
    Path checkpoint() const { return Path(output).concat(".checkpoint"); }
};

} // namespace fissura
