#pragma once

#include "app/compute.h"
#include "app/site_options.h"
#include "core/detect/detection.h"

namespace fissura {

struct DetectCommand {
    std::vector<Path> inputs;
    Path project, model, boxModel;
    SiteOptions site;
    bool again = false, noBoxes = false, thorough = false;
    double boxScore = defaultBoxScore;
    std::optional<Shard> shard;
    Compute compute;

    void run(Console& console) const;
};

struct MergeCommand {
    std::vector<Path> shards;
    Path output;

    void run(Console& console) const;
};

} // namespace fissura
