#pragma once

#include "core/base/files.h"
#include "core/tiling/curve.h"
#include "models/device.h"

#include <optional>

namespace fissura {

/// The curve that a model or a checkpoint has recorded.
Curve curveOf(const Path& model);

/// The share of the learning rate that suits a trained model, which would forget most of what it knows at the full one.
constexpr double fineTuningPace = 0.25;

/// What every kind of training is told.
struct TrainingOptions {
    Path output;
    /// A model to start from, instead of random weights.
    Path from;
    /// The budget: this many passes over the data if set, and otherwise this many minutes.
    std::optional<double> epochs;
    double minutes = 10;
    int batchSize = 16;
    /// The side of a training image, a multiple of 32.
    int cropSize = 192;
    double learningRate = 6e-3;
    unsigned seed = 0;
    double checkpointMinutes = 2;
    /// Leaves an output alone that the same data and settings have made.
    bool keepsFinished = false;
    Device device;
    int threads = 1;
    /// Called with each checkpoint and with the finished model, to validate them.
    std::function<void(const Path&)> validate = [](const Path&) {};
    /// Called as the curve grows.
    std::function<void(const Curve&)> observe = [](const Curve&) {};

    /// A model file that also holds what training needs to go on. It is removed at the end.
    Path checkpoint() const { return Path(output).concat(".checkpoint"); }
};

} // namespace fissura
