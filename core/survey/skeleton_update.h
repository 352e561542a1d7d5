#pragma once

#include "core/store/project.h"
#include "core/survey/imagery.h"
#include "core/tiling/worker_pool.h"

#include <set>

namespace fissura {

/// Thins an image's mask again near where it has changed.
struct SkeletonUpdate {
    struct Layers {
        /// Threads may call it at once.
        std::function<Packed(Layer, TileKey)> tile;
        int threshold = 0;
    };

    Layers before, after;
    const Imagery& imagery;
    /// The tiles whose layers may differ.
    std::set<TileKey> touched;
    /// See `Edit::seams`.
    std::span<const TileKey> seams;

    struct Result {
        /// The tiles of the skeleton that are now different.
        SparseMask tiles;
        /// Where cracks may have changed.
        std::vector<cv::Rect> changed;
    };

    Result run(WorkerPool* helpers) const;
};

} // namespace fissura
