#pragma once

#include "models/ernet/network.h"
#include "models/training/loop.h"

namespace fissura {

/// The truth for a batch, each batch × 1 × height × width.
struct MaskTruth {
    /// The share of each pixel that is crack.
    torch::Tensor cracks;
    /// How much each pixel counts. It is zero where the truth is unknown.
    torch::Tensor weights;
};

/// The paper's three losses: cross-entropy on the output, Dice and cross-entropy on the spatial head, and the Dice
/// edge loss with cross-entropy on the edge head. `outputDice` weighs a Dice term on the output, which it lacks.
/// The accuracy is the output's Dice coefficient.
Attempt ernetLoss(const ErnetOutput& output, const MaskTruth& truth, double outputDice);

} // namespace fissura
