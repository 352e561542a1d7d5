#pragma once

#include "models/model_file.h"

namespace fissura {

/// Muon for weight matrices and AdamW for the rest. Muon orthogonalises each update, and so learns much more from
/// the few minutes that a processor allows.
class Optimiser {
public:
    explicit Optimiser(const torch::nn::Module& network);

    /// Applies and clears the gradients. `step` counts from 1.
    void update(double learningRate, std::int64_t step);

    /// The running averages by name, which a checkpoint saves and restores. They share our memory.
    Tensors state() const;

private:
    struct Slot {
        std::string name;
        torch::Tensor parameter, momentum;
        /// AdamW's second moment. It is undefined for Muon.
        torch::Tensor energy;
    };
    std::vector<Slot> slots_;
};

} // namespace fissura
