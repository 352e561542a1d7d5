#pragma once

#include "core/base/files.h"
#include "core/base/monitor.h"

#include <vector>

namespace fissura {

/// Writes the project that one run would have made, from the projects of all its shards, which it leaves as they are.
/// It refuses a shard that is missing, repeated, unfinished or from another run, and an `output` that exists.
void mergeShards(const std::vector<Path>& shards, const Path& output, int threads, const Monitor& monitor);

} // namespace fissura
