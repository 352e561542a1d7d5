#include "models/training/optimiser.h"

namespace fissura {

using torch::Tensor;

namespace {

constexpr double momentumDecay = 0.9;
constexpr double energyDecay = 0.99;
constexpr double weightDecay = 0.05;
constexpr double slowPace = 0.03;
/// Orthogonalising a larger one would take longer than the rest of a step, so it too moves slowly, by AdamW.
constexpr std::int64_t largestMatrix = 4'000'000;

bool isMatrix(const Tensor& parameter) {
    return parameter.dim() >= 2 && parameter.size(0) >= 8 && parameter.size(1) >= 3;
}

/// Brings every singular value near 1 by Newton–Schulz iteration, with Muon's published coefficients.
Tensor orthogonalised(const Tensor& matrix) {
    if (matrix.size(0) > matrix.size(1))
        return orthogonalised(matrix.t()).t();
    auto result = matrix / (matrix.norm() + 1e-12);
    for (int i = 0; i < 5; ++i) {
        const auto gram = result.mm(result.t());
        result = torch::addmm(result, torch::addmm(gram, gram, gram, -4.7750, 2.0315), result, 3.4445);
    }
    return result;
}

} // namespace

Optimiser::Optimiser(const torch::nn::Module& network, const std::string& settledPart) {
    for (const auto& item : network.named_parameters()) {
        const Tensor& parameter = item.value();
        const bool slow =
            (!settledPart.empty() && item.key().starts_with(settledPart)) || parameter.numel() > largestMatrix;
        slots_.push_back({item.key(), parameter, torch::zeros_like(parameter),
                          isMatrix(parameter) && !slow ? Tensor() : torch::zeros_like(parameter), slow ? slowPace : 1});
    }
}

void Optimiser::update(double fullRate, std::int64_t step) {
    const torch::NoGradGuard noGrad;
    const double unbias = std::sqrt(1 - std::pow(energyDecay, step)) / (1 - std::pow(momentumDecay, step));
    for (auto& [name, parameter, momentum, energy, pace] : slots_) {
        const double learningRate = fullRate * pace;
        const Tensor gradient = std::exchange(parameter.mutable_grad(), Tensor());
        momentum.lerp_(gradient, 1 - momentumDecay);
        if (parameter.dim() > 1)
            parameter.mul_(1 - learningRate * weightDecay);
        if (energy.defined()) {
            energy.lerp_(gradient.square(), 1 - energyDecay);
            parameter.addcdiv_(momentum, energy.sqrt().add_(1e-9), -learningRate * unbias);
        } else {
            const auto update = orthogonalised(gradient.lerp(momentum, momentumDecay).flatten(1));
            // This makes the update as large as AdamW's, so that one learning rate serves both.
            const double size = 0.2 * std::sqrt(std::max(update.size(0), update.size(1)));
            parameter.sub_(update.reshape(parameter.sizes()), learningRate * size);
        }
    }
}

Tensors Optimiser::state() const {
    Tensors state;
    for (const Slot& slot : slots_) {
        state["optimiser.momentum." + slot.name] = slot.momentum;
        if (slot.energy.defined())
            state["optimiser.energy." + slot.name] = slot.energy;
    }
    return state;
}

} // namespace fissura
