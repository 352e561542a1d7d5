#pragma once

#include "core/assess/assessor.h"
#include "core/store/project.h"

namespace fissura {

/// All of an image's findings, assessed: its cracks, and then the areas and boxes that follow from them and from its
/// records. A crack whose assessment stays the same is the same object as before.
std::vector<FindingPointer> appraise(std::vector<FindingPointer> cracks, Project& project, const ImageEntry& image,
                                     const Assessor& assessor, bool acceptedOnly = false);

/// The same, of the cracks that are stored.
std::vector<FindingPointer> findingsOf(Project& project, const ImageEntry& image, const Assessor& assessor,
                                       bool acceptedOnly = false);

} // namespace fissura
