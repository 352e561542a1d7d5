#pragma once

#include "app/site_options.h"
#include "core/base/platform.h"
#include "core/dataset/synthetic/survey.h"
#include "core/report/export.h"
#include "ui/language/language.h"

#include <vector>

namespace fissura {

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
