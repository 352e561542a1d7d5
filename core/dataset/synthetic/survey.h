#pragma once

#include "core/base/files.h"
#include "core/base/monitor.h"

#include <opencv2/core/types.hpp>

namespace fissura {

struct SyntheticOptions {
    cv::Size size{6144, 4096};
    unsigned seed = 1;
    /// The files are the same, byte for byte, whatever their number.
    int threads = 1;
};

/// Writes an orthomosaic of an imaginary cracked road at 2 mm per pixel, `survey.tif`,
/// and the answers to it: `masks/survey.tif` and `true-cracks.csv`.
void writeSyntheticSurvey(const Path& folder, const SyntheticOptions& options, const Monitor& monitor);

} // namespace fissura
