#pragma once

#include "core/base/files.h"

#include <set>

namespace fissura {

/// Records in `folder` that the export called `name` consists of `files`. What its last run wrote and this one did
/// not is removed, so that old labels do not mix with new ones. A file stays if it has been changed since, if it
/// belongs to another export too, or if `protect` throws for it.
void recordExport(const Path& folder, const std::string& name, const std::set<Path>& files,
                  const std::function<void(const Path&)>& protect);

} // namespace fissura
