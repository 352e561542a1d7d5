#pragma once

#include "core/base/monitor.h"
#include "core/store/project.h"

namespace fissura {

enum class ExportFormat { Csv, Masks };

/// Writes a project's results. The window and the command line both run this.
struct ExportJob {
    ExportFormat format = ExportFormat::Csv;
    /// A file, or a folder for masks.
    Path output;
    bool acceptedOnly = false;

    /// Each file is written whole or not at all, and never over the project or one of its images.
    /// A notice names the images that have no result, so that they do not pass for sound.
    void run(Project& project, const Monitor& monitor) const;
};

} // namespace fissura
