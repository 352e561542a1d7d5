#include "core/detect/detection.h"

#include "core/detect/blocks.h"
#include "core/detect/collar.h"
#include "core/detect/segmentation.h"
#include "core/detect/tuning.h"
#include "core/tiling/worker_pool.h"

#include <set>

namespace fissura {

namespace {

/// What is left to do on one image.
struct Work {
    ImageEntry image;
    std::vector<TileKey> tiles;
};

/// A block on its way through the workers.
struct Block {
    std::shared_ptr<const Imagery> imagery;
    std::vector<TileKey> tiles;
    std::shared_future<Pixels> pixels;
    std::vector<std::future<SparseMask>> confidence;
};

std::vector<Work> plan(const DetectionJob& job, Project& project, const std::string& model) {
    std::vector<Work> plan;
    const bool forgets = job.again && !job.area;
    Transaction transaction = forgets ? project.write() : project.read();
    for (const ImageId id : job.images) {
        Work work{project.image(id)};
        const cv::Rect area = job.area.value_or(work.image.bounds()) & work.image.bounds();
        if (forgets)
            project.forgetDetected(id);
        // A finished image stands, but half of one is not finished with another model.
        const auto detected = project.detected(id);
        const bool finished = detected.size() == networkGrid.keysIn(work.image.bounds()).size();
        for (const TileKey key : networkGrid.keysIn(area))
            if (const auto done = detected.find(key);
                job.area || done == detected.end() || (!finished && done->second != model))
                work.tiles.push_back(key);
        if (!work.tiles.empty())
            plan.push_back(std::move(work));
    }
    transaction.commit();
    return plan;
}

/// What must be read to segment these tiles.
cv::Rect windowOf(const std::vector<TileKey>& tiles, const Raster& raster) {
    cv::Rect window;
    for (const TileKey key : tiles)
        window |= grown(networkGrid.areaOf(key), segmentationReach) & raster.bounds();
    return window;
}

/// A camera's own frame has no collar, only highlights and deep shade.
std::optional<Collar> collarOf(const Raster& raster, const std::function<cv::Mat3b(cv::Rect)>& read) {
    return raster.tag("EXIF_Model").empty() ? Collar::find(raster.size(), read) : std::nullopt;
}

/// A block that is the whole image has its own corners, and needs no `mosaicCollar`.
Pixels readBlock(const Raster& raster, const std::vector<TileKey>& tiles, const std::optional<Collar>& mosaicCollar) {
    Pixels pixels = raster.read(windowOf(tiles, raster));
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
    std::erase_if(edit.detected, [&](TileKey key) {
        const cv::Rect tile = networkGrid.areaOf(key) & image.bounds();
        return (tile & area) != tile;
    });
}

class Run {
public:
    Run(const DetectionJob& job, Project& project, const Segmenter& segmenter, const Monitor& monitor)
        : job_(job), project_(project), segmenter_(segmenter), monitor_(monitor),
          plan_(plan(job, project, segmenter.fingerprint())), meter_(monitor), pool_(job.threads, tuneThread) {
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
            if (i < reading_ && blocks_[i].confidence.empty())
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
            collar_.reset();
            if (blocks.size() > 1 || windowOf(blocks.front(), raster) != raster.bounds())
                collar_ = collarOf(raster, [&](cv::Rect corner) { return raster.read(corner).rgb; });
            for (const auto& tiles : blocks)
                blocks_.push_back({imagery, tiles});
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
        block.pixels = pool_.submit([imagery = block.imagery, tiles = block.tiles, collar = collar_, before]() mutable {
            if (before.valid())
                std::exchange(before, {}).get();
            return readBlock(imagery->raster(), tiles, collar);
        });
    }

    void startSegmenting(Block& block) {
        for (const TileKey key : block.tiles) {
            const cv::Rect tile = networkGrid.areaOf(key) & block.imagery->image().bounds();
            block.confidence.push_back(pool_.submit([this, tile, pixels = block.pixels] {
                return packTiles(segmentTile(segmenter_, pixels.get(), tile), tile.tl());
            }));
        }
    }

    void store(Block& block) {
        const ImageEntry& image = block.imagery->image();
        Edit edit{.image = image.id, .detected = block.tiles, .model = segmenter_.fingerprint()};
        try {
            for (auto& tile : block.confidence) {
                monitor_.throwIfStopped();
                edit.confidence.merge(tile.get());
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
    std::vector<Work> plan_;
    ProgressMeter meter_;
    std::size_t opened_ = 0, totalTiles_ = 0, doneTiles_ = 0;
    std::set<ImageId> failed_;
    /// Of the image that was opened last.
    std::optional<Collar> collar_;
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
