#include "core/detect/box_stage.h"

#include <set>

namespace fissura {

BoxStage::BoxStage(const DetectionJob& job, const Work& work, const std::vector<Block>& blocks,
                   std::shared_ptr<const Imagery> imagery, const std::optional<Collar>& collar)
    : job_(job), work_(work), grid_(work.image.size, work.image.scale), imagery_(std::move(imagery)), collar_(collar),
      due_(blocks.size()) {
    std::map<TileKey, std::size_t> blockOf;
    for (std::size_t i = 0; i < blocks.size(); ++i)
        for (const TileKey tile : tilesOf(blocks[i]))
            blockOf[tile] = i;
    std::set<TileKey> cells;
    for (const TileKey tile : networkGrid.keysIn(job.area.value_or(work.image.bounds()) & work.image.bounds()))
        cells.insert(grid_.cellOf(tile));
    for (const TileKey cell : cells) {
        std::optional<std::size_t> last;
        for (const TileKey tile : grid_.sourcesOf(cell))
            if (const auto block = blockOf.find(tile); block != blockOf.end())
                last = std::max(last.value_or(0), block->second);
        if (!last)
            continue;
        due_[*last].push_back(cell);
        for (const TileKey tile : grid_.sourcesOf(cell))
            ++pieces_[tile].users;
    }
}

std::vector<BoxStage::Cell> BoxStage::start(const std::vector<TileKey>& block, const std::shared_future<Pixels>& pixels,
                                            WorkerPool& pool) {
    for (const TileKey tile : block)
        if (pieces_.contains(tile) && !work_.roadIn(tile).isOff())
            // A finished task keeps what it holds for as long as its result is kept.
            pieces_[tile].pixels = pool.submit([grid = grid_, tile, whole = pixels]() mutable {
                return grid.shrink(std::exchange(whole, {}).get(), tile);
            });
    std::vector<Cell> cells;
    for (const TileKey cell : due_.front())
        cells.push_back(startCell(cell, pool));
    due_.pop_front();
    return cells;
}

BoxStage::Cell BoxStage::startCell(TileKey cell, WorkerPool& pool) {
    std::vector<std::shared_future<Pixels>> sources;
    for (const TileKey tile : grid_.sourcesOf(cell)) {
        Piece& piece = pieces_[tile];
        // This job does not read a tile that was finished before it, or that lies outside its area.
        if (!piece.pixels.valid() && !work_.roadIn(tile).isOff())
            piece.pixels =
                pool.submit([grid = grid_, tile, area = work_.areaOf(tile), imagery = imagery_, collar = collar_] {
                    Pixels pixels = imagery->read(area);
                    pixels.valid = pixels.valid.clone();
                    if (collar)
                        collar->exclude(pixels);
                    return grid.shrink(pixels, tile);
                });
        if (piece.pixels.valid())
            sources.push_back(piece.pixels);
        if (--piece.users == 0)
            pieces_.erase(tile);
    }
    const cv::Rect area = grid_.areaOf(cell);
    return {area, pool.submit([&job = job_, &work = work_, grid = grid_, cell, area, sources] {
                std::vector<Pixels> pieces;
                std::ranges::transform(sources, std::back_inserter(pieces), &std::shared_future<Pixels>::get);
                std::vector<Record> records;
                for (const Box& box : grid.detect(*job.detector, cell, pieces)) {
                    Record record = Record::of(Record::Kind::FoundBox, box);
                    const cv::Point middle = std::exchange(record.crack.anchor, area.tl());
                    if (box.score >= job.boxScore && (!job.area || job.area->contains(middle)) &&
                        (!work.road || work.road->contains(middle)))
                        records.push_back(std::move(record));
                }
                return records;
            })};
}

} // namespace fissura
