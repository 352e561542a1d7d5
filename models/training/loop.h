#pragma once

#include "core/base/monitor.h"
#include "models/model_file.h"
#include "models/training/options.h"
#include "models/training/random.h"

namespace fissura {

/// How a network did on one batch.
struct Attempt {
    torch::Tensor loss;
    /// From 0 to 1, by the lesson's own measure.
    torch::Tensor accuracy;
};

/// What the training loop needs to know about one kind of network.
struct Lesson {
    torch::nn::Module& network;
    /// The network's live tensors, with the metadata of its file.
    ModelFile file;
    /// Describes the data and settings. A checkpoint is resumed only by a lesson with the same recipe.
    std::string recipe;
    std::size_t samplesPerEpoch = 0;
    /// See `Optimiser`.
    std::string settledPart;
    /// Draws one batch and tries it.
    std::function<Attempt(Random&)> attempt;

    template <class Set>
    void describe(const std::vector<Set>& sets) {
        for (const Set& set : sets) {
            recipe +=
                "; " + set.name + ", " + std::to_string(set.size) + " images, weight " + std::to_string(set.weight);
            samplesPerEpoch += set.size;
        }
    }
};

/// Trains until the budget is spent, and writes the model. When stopped, it leaves a checkpoint to resume from.
void train(const Lesson& lesson, const TrainingOptions& options, const Monitor& monitor);

/// bfloat16 if the device gains from it, and otherwise 32-bit floats.
torch::ScalarType trainingType(const Device& device);

/// Runs the network in reduced precision while it lives, if the device gains from that.
class MixedPrecision {
public:
    explicit MixedPrecision(const Device& device);
    ~MixedPrecision();
    MixedPrecision(const MixedPrecision&) = delete;
    MixedPrecision& operator=(const MixedPrecision&) = delete;

private:
    torch::DeviceType device_;
};

} // namespace fissura
