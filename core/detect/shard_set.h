#pragma once

#include "core/detect/shard.h"

namespace fissura {

/// The projects of one run's shards, in the order of their numbers.
struct ShardSet {
    std::vector<Path> files;
    /// As the first shard has them, which is also whose ids the shares use.
    std::vector<ImageEntry> images;
    std::vector<Share> shares;

    /// Throws, with the name of the shard and the cause, unless the files are all of one run and it is finished.
    static ShardSet of(const std::vector<Path>& files);
};

} // namespace fissura
