#pragma once

#include "core/dataset/dataset.h"
#include "core/survey/intake.h"

namespace fissura {

/// Adds a dataset's images to a project, each as a finished training tile with its cracks and boxes accepted.
/// If any file is bad, it throws and changes nothing.
std::vector<ImageId> importDataset(Project& project, const Dataset& dataset, const UserScale& scale,
                                   const Monitor& monitor);

} // namespace fissura
