#include "core/dataset/box_scores.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace fissura {

namespace {

double iouAt(int step) {
    return 0.5 + 0.05 * step;
}

} // namespace

void BoxScores::add(const std::vector<Box>& truth, const std::vector<Box>& found) {
    for (const Box& box : truth)
        ++trueCounts_.at(static_cast<std::size_t>(box.label));
    std::vector<std::array<bool, iouSteps>> taken(truth.size());
    for (const Box& box : found) {
        Guess& guess = guesses_.emplace_back(box.score, box.label);
        for (int step = 0; step < iouSteps; ++step) {
            bool* nearest = nullptr;
            double best = iouAt(step) - 1e-9;
            for (std::size_t i = 0; i < truth.size(); ++i)
                if (truth[i].label == box.label && !taken[i][step] && box.iou(truth[i]) >= best) {
                    best = box.iou(truth[i]);
                    nearest = &taken[i][step];
                }
            if (nearest != nullptr)
                guess.hits[step] = *nearest = true;
        }
    }
}

std::vector<BoxScores::Guess> BoxScores::ranked(std::optional<BoxClass> label) const {
    std::vector<Guess> guesses = guesses_;
    std::erase_if(guesses, [&](const Guess& guess) { return label && guess.label != label; });
    std::ranges::stable_sort(guesses, std::greater(), &Guess::score);
    return guesses;
}

std::optional<BoxScores::Precisions> BoxScores::precisions(std::optional<BoxClass> label, double iou) const {
    const auto step = std::lround((iou - iouAt(0)) / 0.05);
    Precisions sum{};
    int classes = 0;
    for (std::size_t index = 0; index < trueCounts_.size(); ++index) {
        const auto own = static_cast<BoxClass>(index);
        if (trueCounts_[index] == 0 || label.value_or(own) != own)
            continue;
        // Each recall is credited with the best precision that any higher recall has.
        Precisions best{};
        for (int hits = 0, tried = 0; const Guess& guess : ranked(own)) {
            hits += guess.hits.at(step) ? 1 : 0;
            double& entry = best.at(100 * hits / trueCounts_[index]);
            entry = std::max(entry, static_cast<double>(hits) / ++tried);
        }
        std::partial_sum(best.rbegin(), best.rend(), best.rbegin(), std::ranges::max);
        std::ranges::transform(sum, best, sum.begin(), std::plus());
        ++classes;
    }
    if (classes == 0)
        return {};
    for (double& precision : sum)
        precision /= classes;
    return sum;
}

BoxScores::Score BoxScores::averagePrecision(std::optional<BoxClass> label, std::optional<double> iou) const {
    const int steps = iou ? 1 : iouSteps;
    double sum = 0;
    for (int step = 0; step < steps; ++step) {
        const auto curve = precisions(label, iou.value_or(iouAt(step)));
        if (!curve)
            return {};
        sum += std::reduce(curve->begin(), curve->end()) / static_cast<double>(curve->size());
    }
    return sum / steps;
}

BoxScores::Balance BoxScores::bestBalance() const {
    const double objects = std::reduce(trueCounts_.begin(), trueCounts_.end());
    Balance best;
    for (double hits = 0, tried = 0; const Guess& guess : ranked({})) {
        hits += guess.hits[0] ? 1 : 0;
        if (const double f1 = 2 * hits / (++tried + objects); f1 > best.f1)
            best = {guess.score, hits / tried, hits / objects, f1};
    }
    return best;
}

} // namespace fissura
