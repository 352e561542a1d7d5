#include "models/ernet/loss.h"

namespace fissura {

using torch::Tensor;

namespace {

constexpr double sideHeadWeight = 0.2;

Tensor crossEntropy(const Tensor& logits, const MaskTruth& truth) {
    return torch::binary_cross_entropy_with_logits(logits, truth.cracks, truth.weights);
}

Tensor dice(const Tensor& logits, const MaskTruth& truth) {
    const auto found = logits.sigmoid() * truth.weights;
    return 1 - (2 * (found * truth.cracks).sum() + 1) / (found.sum() + (truth.cracks * truth.weights).sum() + 1);
}

/// The head gives the logarithm of the gradient's size, so the paper's squash, g / (g + 1), is its sigmoid.
Tensor diceEdge(const Tensor& logits, const MaskTruth& edges) {
    const auto squashed = logits.sigmoid();
    const auto overlap = (squashed * edges.cracks * edges.weights).sum();
    return 1 - (2 * overlap + 1) / (((squashed.square() + edges.cracks.square()) * edges.weights).sum() + 1);
}

Tensor meanOfCells(const Tensor& pixels) {
    return pixels.unflatten(2, {-1, 8}).sum(3).unflatten(3, {-1, 8}).sum(4) / (8 * 8);
}

} // namespace

Attempt ernetLoss(const ErnetOutput& output, const MaskTruth& truth, double outputDice) {
    const auto cellSize = truth.cracks.size(2) / output.cells.size(2);
    const auto logits = torch::pixel_shuffle(output.cells.contiguous(), cellSize).to(torch::kFloat);
    const auto outputMiss = dice(logits, truth);
    auto loss = crossEntropy(logits, truth) + outputDice * outputMiss;

    const auto share = meanOfCells(truth.cracks);
    const auto weights = meanOfCells(truth.weights);
    const auto holdsCrack = share > 0.1;
    const auto spatial = output.spatial.to(torch::kFloat);
    const MaskTruth cells{holdsCrack.to(torch::kFloat), weights};
    loss = loss + sideHeadWeight * (crossEntropy(spatial, cells) + dice(spatial, cells));
    if (output.edges.defined()) {
        const auto edges = output.edges.to(torch::kFloat);
        const MaskTruth outline{(holdsCrack & (share < 0.9)).to(torch::kFloat), weights};
        loss = loss + sideHeadWeight * (crossEntropy(edges, outline) + diceEdge(edges, outline));
    }
    return {loss, 1 - outputMiss.detach()};
}

} // namespace fissura
