#pragma once

#include "core/detect/blocks.h"
#include "core/detect/box_grid.h"
#include "core/detect/collar.h"
#include "core/detect/work.h"
#include "core/tiling/worker_pool.h"

namespace fissura {

/// Finds one image's boxes as its blocks pass. Each tile is shrunk once, and kept until the last cell that needs it
/// has been given to the workers. A cell is stored with its last block, so a stopped job loses none.
class BoxStage {
public:
    struct Cell {
        cv::Rect area;
        std::future<std::vector<Record>> boxes;
    };

    BoxStage(const DetectionJob& job, const Work& work, const std::vector<Block>& blocks,
             std::shared_ptr<const Imagery> imagery, const std::optional<Collar>& collar);

    /// Call it for each block in order. It returns the cells that this one completes.
    std::vector<Cell> start(const std::vector<TileKey>& block, const std::shared_future<Pixels>& pixels,
                            WorkerPool& pool);

private:
    struct Piece {
        std::shared_future<Pixels> pixels;
        int users = 0;
    };

    Cell startCell(TileKey cell, WorkerPool& pool);

    const DetectionJob& job_;
    const Work& work_;
    BoxGrid grid_;
    std::shared_ptr<const Imagery> imagery_;
    std::optional<Collar> collar_;
    std::map<TileKey, Piece> pieces_;
    /// For each block.
    std::deque<std::vector<TileKey>> due_;
};

} // namespace fissura
