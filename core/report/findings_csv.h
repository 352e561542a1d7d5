#pragma once

#include "core/base/monitor.h"
#include "core/store/project.h"

namespace fissura {

/// One row for each finding that is not rejected, the same in every locale.
void writeFindingsCsv(std::ostream& stream, Project& project, bool acceptedOnly, const Monitor& monitor);

} // namespace fissura
