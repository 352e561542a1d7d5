#pragma once

#include "models/model_file.h"

namespace fissura {

/// Muon for weight matrices and AdamW for the rest. Muon orthogonalises each update, and so learns much more from
/// the few minutes that a processor allows.
class Optimiser {
public:
    /// Parameters whose names start with `settledPart` were trained at length elsewhere, and move slowly, by AdamW.
    Optimiser(const torch::nn::Module& network, const std::string& settledPart);

    /// Applies and clears the gradients. `step` counts from 1.
    void update(double fullRate, std::int64_t step);

    /// The running averages by name, which a checkpoint saves and restores. They share our memory.
    Tensors state() const;

private:
    struct Slot {
        std::string name;
        torch::Tensor parameter, momentum;
        /// AdamW's second moment. It is undefined for Muon.
        torch::Tensor energy;
        double pace = 1;
    };
    std::vector<Slot> slots_;
};

} // namespace fissura
