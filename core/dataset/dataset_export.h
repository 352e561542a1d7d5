#pragma once

#include "core/base/monitor.h"
#include "core/dataset/formats/writers.h"
#include "core/site/site.h"

namespace fissura {

/// Writes a project's masks and boxes as a dataset, with its images.
struct DatasetExport {
    DatasetFormat format = DatasetFormat::Masks;
    Path folder;
    /// Only the finished tiles, as crops. Those for validation go into `validation` in the folder.
    bool tiles = false;
    bool acceptedOnly = false;
    /// Throws for a file that must not be replaced.
    std::function<void(const Path&)> protect;

    void run(Site& site, const Monitor& monitor) const;
};

} // namespace fissura
