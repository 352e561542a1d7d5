#pragma once

#include "app/compute.h"
#include "app/console.h"
#include "models/ernet/training.h"
#include "models/rcnn/training.h"

namespace fissura {

/// What the commands that train have in common.
struct Training {
    /// Datasets, each with an optional `=WEIGHT`.
    std::vector<std::string> data;
    std::vector<Path> validation;
    std::optional<double> rate;
    Path plot;
    Compute compute;
};

struct TrainMasksCommand : Training {
    MaskTrainingOptions options;

    void run(Console& console) const;
};

struct TrainBoxesCommand : Training {
    BoxTrainingOptions options;

    void run(Console& console) const;
};

/// Trains and scores a box model for each preprocessing and seed. Its output is a folder.
struct SweepCommand {
    TrainBoxesCommand each;
    /// The rows of the paper's Table 2.
    std::vector<std::string> settings{"none",
                                      "gaussian",
                                      "median",
                                      "bilateral",
                                      "threshold",
                                      "median+threshold",
                                      "gaussian+median+bilateral+threshold"};
    unsigned seeds = 3;

    void run(Console& console) const;
};

} // namespace fissura
