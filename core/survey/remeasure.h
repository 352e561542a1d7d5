#pragma once

#include "core/survey/draft.h"

namespace fissura {

/// Stored findings that an edit outdates, and those that take their place.
struct Remeasured {
    std::vector<Finding> stale;
    /// One that continues a stale finding has its id. The others have none yet.
    std::vector<Finding> fresh;
};

Remeasured remeasure(Project& project, const Draft& draft);

} // namespace fissura
