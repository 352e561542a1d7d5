#include "core/detect/detection.h"

#include "core/detect/blocks.h"
#include "core/detect/box_stage.h"
#include "core/detect/segmentation.h"
#include "core/detect/tuning.h"

#include <opencv2/imgproc.hpp>

#include <set>

namespace fissura {

namespace {

struct Segmented {
    SparseMask confidence;
    Seen seen;
};

/// A block on its way through the workers.
struct Block {
    const Work* work = nullptr;
    std::shared_ptr<const Imagery> imagery;
    std::shared_ptr<BoxStage> boxStage;
    std::optional<Collar> collar;
    std::vector<TileKey> tiles;
    std::shared_future<Pixels> pixels;
    std::vector<std::future<Segmented>> segmented;
    std::vector<BoxStage::Cell> cells;
};

/// What must be read to segment these tiles. It is empty if all are off the road.
cv::Rect windowOf(const std::vector<TileKey>& tiles, const Work& work) {
    cv::Rect window;
    for (const TileKey key : tiles)
        if (!work.roadIn(key).isOff())
            window |= grown(networkGrid.areaOf(key), segmentationReach) & work.image.bounds();
    return window;
}

/// The share of each of a tile's cells that a mask covers, out of 255.
cv::Mat1b cellsOf(const cv::Mat1b& mask) {
    cv::Mat1b cells;
    cv::resize(mask, cells, Seen::cellsIn(mask.size()), 0, 0, cv::INTER_AREA);
    return cells;
}

Segmented segment(const Segmenter& segmenter, const Pixels& pixels, cv::Rect tile, const RoadInTile& road) {
    cv::Mat1b cells(Seen::cellsIn(tile.size()), road.isOff() ? 0 : 255);
    const cv::Mat1b confidence = road.isOff() ? cv::Mat1b::zeros(tile.size()) : segmentTile(segmenter, pixels, tile);
    if (!road.isOff() && !pixels.valid.empty())
        cells = cellsOf(pixels.valid(tile - pixels.area.tl())) > 127;
    if (const cv::Mat1b onRoad = road.isOff() ? cv::Mat1b() : road.mask(); !onRoad.empty()) {
        cv::bitwise_and(confidence, onRoad, confidence);
        cells &= cellsOf(onRoad) > 0;
    }
    return {packTiles(confidence, tile.tl()), Seen::of(cells, road.key())};
}

/// A camera's own frame has no collar, only highlights and deep shade.
std::optional<Collar> collarOf(const Raster& raster, const std::function<cv::Mat3b(cv::Rect)>& read) {
    return raster.tag("EXIF_Model").empty() ? Collar::find(raster.size(), read) : std::nullopt;
}

/// A block that is the whole image has its own corners, and needs no `mosaicCollar`.
Pixels readBlock(const Raster& raster, cv::Rect window, const std::optional<Collar>& mosaicCollar) {
    if (window.empty())
        return {};
    Pixels pixels = raster.read(window);
    const auto cornerOf = [&](cv::Rect corner) { return pixels.rgb(corner); };
    const auto collar = pixels.area == raster.bounds() ? collarOf(raster, cornerOf) : mosaicCollar;
    if (collar)
        collar->exclude(pixels);
    return pixels;
}

/// Leaves the stored confidence as it is outside `area`.
void confine(Edit& edit, cv::Rect area, const ImageEntry& image, Project& project) {
    std::erase_if(edit.confidence, [&](const auto& tile) { return (maskGrid.areaOf(tile.first) & area).empty(); });
    for (auto& [key, packed] : edit.confidence) {
        const cv::Rect inside = (maskGrid.areaOf(key) & area) - maskGrid.areaOf(key).tl();
        const cv::Mat1b merged = unpackTile(project.tile(image.id, Layer::Confidence, key));
        unpackTile(packed)(inside).copyTo(merged(inside));
        packed = packTile(merged);
    }
    const auto isCut = [&](TileKey key) {
        const cv::Rect tile = networkGrid.areaOf(key) & image.bounds();
        return (tile & area) != tile;
    };
    std::erase_if(edit.detected, isCut);
    std::erase_if(edit.seen, [&](const auto& tile) { return isCut(tile.first); });
}

class Run {
public:
    Run(const DetectionJob& job, Project& project, const Segmenter& segmenter, const Monitor& monitor)
        : job_(job), project_(project), segmenter_(segmenter), monitor_(monitor),
          models_(segmenter.fingerprint() + (job.detector != nullptr ? " " + job.detector->fingerprint() : "")),
          plan_(workOf(job, project, models_)), meter_(monitor), pool_(job.threads, tuneThread) {
        for (const Work& work : plan_)
            totalTiles_ += work.tiles.size();
    }

    DetectionJob::Summary finish() {
        // Reading runs ahead of segmenting, and that ahead of storing, so that no worker waits for another stage.
        const std::size_t lead = 1 + static_cast<std::size_t>(job_.threads) / 4;
        for (fill(lead); !blocks_.empty(); fill(lead)) {
            store(blocks_.front());
            blocks_.pop_front();
            --reading_;
        }
        return {static_cast<int>(plan_.size() - failed_.size()), static_cast<int>(failed_.size())};
    }

private:
    void fill(std::size_t lead) {
        for (std::size_t i = 0; i <= lead; ++i) {
            while (reading_ <= i + lead && (reading_ < blocks_.size() || openNextImage()))
                if (reading_ < blocks_.size())
                    startReading(reading_++);
            if (i < reading_ && blocks_[i].segmented.empty())
                startSegmenting(blocks_[i]);
        }
    }

    bool openNextImage() {
        if (opened_ == plan_.size())
            return false;
        const Work& work = plan_[opened_++];
        try {
            const auto imagery = std::make_shared<const Imagery>(work.image);
            const Raster& raster = imagery->raster();
            const auto blocks = blocksOf(work.tiles, raster.size(), raster.layout());
            std::optional<Collar> collar;
            if (blocks.size() > 1 || windowOf(blocks.front(), work) != raster.bounds())
                collar = collarOf(raster, [&](cv::Rect corner) { return raster.read(corner).rgb; });
            const auto boxStage =
                job_.detector != nullptr ? std::make_shared<BoxStage>(job_, work, blocks, imagery, collar) : nullptr;
            for (const auto& tiles : blocks)
                blocks_.push_back({&work, imagery, boxStage, collar, tiles});
        } catch (const FileError& error) {
            fail(work.image.id, error);
            doneTiles_ += work.tiles.size();
        }
        return true;
    }

    void startReading(std::size_t index) {
        Block& block = blocks_[index];
        // A stream that is read out of order has to be decoded from its start again.
        std::shared_future<Pixels> before;
        if (index > 0 && blocks_[index - 1].imagery == block.imagery &&
            block.imagery->raster().layout() == Raster::Layout::Stream)
            before = blocks_[index - 1].pixels;
        block.pixels = pool_.submit([imagery = block.imagery, window = windowOf(block.tiles, *block.work),
                                     collar = block.collar, before]() mutable {
            if (before.valid())
                std::exchange(before, {}).get();
            return readBlock(imagery->raster(), window, collar);
        });
    }

    void startSegmenting(Block& block) {
        if (block.boxStage)
            block.cells = block.boxStage->start(block.tiles, block.pixels, pool_);
        for (const TileKey key : block.tiles)
            block.segmented.push_back(pool_.submit([this, key, work = block.work, pixels = block.pixels] {
                return segment(segmenter_, pixels.get(), work->areaOf(key), work->roadIn(key));
            }));
    }

    void store(Block& block) {
        const ImageEntry& image = block.imagery->image();
        Edit edit{.image = image.id,
                  .detected = block.tiles,
                  .model = models_,
                  .boxArea = job_.area.value_or(image.bounds())};
        try {
            for (std::size_t i = 0; i < block.tiles.size(); ++i) {
                monitor_.throwIfStopped();
                auto [confidence, seen] = block.segmented[i].get();
                edit.confidence.merge(confidence);
                edit.seen[block.tiles[i]] = std::move(seen);
            }
            for (auto& [area, boxes] : block.cells) {
                edit.boxCells.push_back(area);
                std::ranges::move(boxes.get(), std::back_inserter(edit.added));
            }
        } catch (const FileError& error) {
            fail(image.id, error);
        }
        if (!failed_.contains(image.id)) {
            if (job_.area)
                confine(edit, *job_.area, image, project_);
            block.imagery->keep(block.pixels.get());
            job_.stored(applyEdit(project_, edit, *block.imagery));
        }
        doneTiles_ += block.tiles.size();
        meter_.report(static_cast<double>(doneTiles_) / static_cast<double>(totalTiles_), image.name());
    }

    void fail(ImageId id, const FileError& error) {
        if (!failed_.insert(id).second)
            return;
        monitor_.notice(error.what());
        Transaction transaction = project_.write();
        ImageEntry image = project_.image(id);
        image.error = error.cause();
        project_.save(image);
        transaction.commit();
        job_.stored({image});
    }

    const DetectionJob& job_;
    Project& project_;
    const Segmenter& segmenter_;
    const Monitor& monitor_;
    std::string models_;
    std::vector<Work> plan_;
    ProgressMeter meter_;
    std::size_t opened_ = 0, totalTiles_ = 0, doneTiles_ = 0;
    std::set<ImageId> failed_;
    /// The first `reading_` of them have been given to the workers.
    std::deque<Block> blocks_;
    std::size_t reading_ = 0;
    WorkerPool pool_;
};

} // namespace

DetectionJob::Summary DetectionJob::run(Project& project, const Segmenter& segmenter, const Monitor& monitor) const {
    return Run(*this, project, segmenter, monitor).finish();
}

} // namespace fissura
