#pragma once

#include "app/compute.h"
#include "app/site_options.h"
#include "core/dataset/synthetic/survey.h"
#include "core/detect/detection.h"
#include "core/report/export.h"
#include "ui/language/language.h"

#include <vector>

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

struct ImportCommand {
    /// An image if there is a mask, and otherwise a dataset.
    Path source, mask, project;
    SiteOptions site;

    void run(Console& console) const;
};

struct SetCommand {
    Path project;
    SiteOptions site;
    /// Each changes one of the report's details.
    std::vector<std::function<void(ReportDetails&)>> changes;

    void run(Console& console) const;
};

struct ExportCommand {
    Path project, output;
    std::optional<ExportFormat> format;
    std::optional<Language> language;
    bool acceptedOnly = false, tiles = false;

    void run(Console& console) const;
};

struct DemoCommand {
    Path folder;
    SyntheticOptions options{.threads = availableCores()};

    void run(Console& console) const;
};

struct InfoCommand {
    Path project;
    bool json = false;

    void run(Console& console) const;
};

} // namespace fissura
