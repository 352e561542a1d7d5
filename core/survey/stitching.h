#pragma once

#include "core/base/monitor.h"
#include "core/store/project.h"

namespace fissura {

/// The files, with each set of adjoining tiles replaced by one VRT, which is written beside the project.
/// A file that is already one of the project's images stays by itself.
std::vector<Path> withTilesJoined(Project& project, const std::vector<Path>& files, const Monitor& monitor);

/// Whether one of the files is among the project's images, or among the tiles that one of those joins.
bool holdsAnyOf(Project& project, const std::vector<Path>& files);

} // namespace fissura
