#pragma once

#include "app/compute.h"
#include "app/console.h"
#include "core/dataset/synthetic/survey.h"

#include <vector>

namespace fissura {

struct DetectCommand {
    std::vector<Path> inputs;
    Path project, model;
    std::optional<double> gsdMm;
    bool again = false;
    Compute compute;

    void run(Console& console) const;
};

struct ImportCommand {
    Path image, mask, project;
    std::optional<double> gsdMm;

    void run(Console& console) const;
};

struct ExportCommand {
    Path project, output;
    std::string format;
    bool acceptedOnly = false;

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
