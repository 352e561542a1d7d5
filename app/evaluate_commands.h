#pragma once

#include "app/compute.h"
#include "app/console.h"
#include "core/dataset/box_scores.h"

namespace fissura {

/// What the commands that score have in common.
struct Scoring {
    Path data, model;
    bool json = false;
    Compute compute;
};

struct EvaluateMasksCommand : Scoring {
    double threshold = 0.5;
    double zoom = 1;
    bool thorough = false, measures = false;

    void run(Console& console) const;
};

struct EvaluateBoxesCommand : Scoring {
    Path plot;

    void run(Console& console) const;
};

/// A dash for no score.
std::string percent(std::optional<double> score, int decimals = 2);

/// Plots a model's training, and its precision and recall if there are scores. An empty `file` asks for no plot.
void writePlot(const Path& file, const Path& model, const std::optional<BoxScores>& scores = {});

} // namespace fissura
