#pragma once

#include "core/base/monitor.h"
#include "core/site/site.h"

/// Both are the same in every locale, and open in Excel as they are.
namespace fissura {

void writeFindingsCsv(std::ostream& stream, Site& site, bool acceptedOnly, const Monitor& monitor);
void writeSectionsCsv(std::ostream& stream, Site& site, bool acceptedOnly, const Monitor& monitor);

} // namespace fissura
