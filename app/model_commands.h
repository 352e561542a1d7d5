#pragma once

#include "app/compute.h"
#include "app/console.h"
#include "models/ernet/training.h"

namespace fissura {

struct TrainCommand {
    /// Folders, each with an optional `=WEIGHT`.
    std::vector<std::string> data;
    std::vector<Path> validation;
    MaskTrainingOptions options;
    std::optional<double> rate;
    Compute compute;

    void run(Console& console) const;
};

struct EvaluateCommand {
    Path data, model;
    double threshold = 0.5;
    double zoom = 1;
    bool json = false;
    Compute compute;

    void run(Console& console) const;
};

} // namespace fissura
