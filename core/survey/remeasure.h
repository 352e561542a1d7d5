#pragma once

#include "core/survey/draft.h"

namespace fissura {

/// Stored findings that an edit outdates, and those that take their place.
struct Remeasured {
    std::vector<Finding> stale;
    /// One that continues a stale finding has its id. The others have none yet.
    std::vector<Finding> fresh;
};

/// If the edit shapes cracks, this adds the acceptance of each that is wholly the inspector's to the draft.
Remeasured remeasure(Project& project, Draft& draft, const Edit& edit);

} // namespace fissura
