#include "core/detect/detection.h"

#include "core/detect/box_stage.h"
#include "core/detect/mask_stage.h"
#include "core/detect/tuning.h"
#include "core/survey/measured_edit.h"

#include <set>

namespace fissura {

namespace {

/// A block's result. That of a whole image is measured on a connection of its own, ahead of its turn to be stored.
struct Result {
    Edit edit;
    std::optional<Project> connection;
    std::optional<MeasuredEdit> measured;
};

/// A block on its way through the workers.
struct Passage {
    const Work* work = nullptr;
    std::shared_ptr<const Imagery> imagery;
    std::shared_ptr<BoxStage> boxStage;
    std::optional<Collar> collar;
    Block block;
    bool isOnlyBlock = false;
    std::shared_future<Pixels> pixels;
    std::future<std::unique_ptr<Result>> result;
};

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

void gatherInto(Edit& edit, std::vector<std::future<Segmented>>& spans, std::vector<BoxStage::Cell>& cells) {
    for (auto& span : spans) {
        auto [confidence, seen] = span.get();
        edit.confidence.merge(confidence);
        edit.seen.merge(seen);
    }
    for (auto& [area, boxes] : cells) {
        edit.boxCells.push_back(area);
        std::ranges::move(boxes.get(), std::back_inserter(edit.added));
    }
}

class Run {
public:
    Run(const DetectionJob& job, Project& project, const Segmenter& segmenter, const Monitor& monitor)
        : job_(job), project_(project), segmenter_(segmenter), monitor_(monitor),
          models_(segmenter.fingerprint() + (job.detector != nullptr ? " " + job.detector->fingerprint() : "")),
          plan_(workOf(job, project, models_)), meter_(monitor), workers_(job.threads, tuneThread),
          measurers_(1 + job.threads / 3, tuneThread) {
        for (const Work& work : plan_)
            totalTiles_ += work.tiles.size();
    }
    Run(const Run&) = delete;
    Run& operator=(const Run&) = delete;
    /// The measurers may be waiting for the workers' tasks.
    ~Run() { workers_.dropWaitingTasks(); }

    DetectionJob::Summary finish() {
        for (fill(); !passages_.empty(); fill()) {
            store(passages_.front());
            passages_.pop_front();
            --reading_;
            --segmenting_;
        }
        return {static_cast<int>(plan_.size() - failed_.size()), static_cast<int>(failed_.size())};
    }

private:
    /// Reading runs ahead of segmenting, and that ahead of storing, each by enough to keep every worker busy.
    void fill() {
        const auto isLead = [&](std::size_t from, std::size_t to) {
            std::size_t spans = 0;
            for (std::size_t i = from; i < to; ++i)
                spans += passages_[i].block.size();
            return std::cmp_greater_equal(spans, job_.threads);
        };
        while (!isLead(1, segmenting_)) {
            while (!isLead(segmenting_ + 1, reading_) && (reading_ < passages_.size() || openNextImage()))
                if (reading_ < passages_.size())
                    startReading(reading_++);
            if (segmenting_ == reading_)
                return;
            startSegmenting(passages_[segmenting_++]);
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
            const bool isReadWhole = blocks.size() == 1 && windowOf(blocks.front(), work) == raster.bounds();
            const auto collar = isReadWhole ? std::nullopt : collarOf(raster);
            const auto boxStage =
                job_.detector != nullptr ? std::make_shared<BoxStage>(job_, work, blocks, imagery, collar) : nullptr;
            for (const Block& block : blocks)
                passages_.push_back({&work, imagery, boxStage, collar, block, blocks.size() == 1});
        } catch (const FileError& error) {
            fail(work.image.id, error);
            doneTiles_ += work.tiles.size();
        }
        return true;
    }

    void startReading(std::size_t index) {
        Passage& passage = passages_[index];
        // A stream that is read out of order has to be decoded from its start again.
        std::shared_future<Pixels> before;
        if (index > 0 && passages_[index - 1].imagery == passage.imagery &&
            passage.imagery->raster().layout() == Raster::Layout::Stream)
            before = passages_[index - 1].pixels;
        passage.pixels = workers_.submit([imagery = passage.imagery, window = windowOf(passage.block, *passage.work),
                                          collar = passage.collar, before]() mutable {
            if (before.valid())
                std::exchange(before, {}).get();
            return readWindow(imagery->raster(), window, collar);
        });
    }

    void startSegmenting(Passage& passage) {
        const ImageEntry& image = passage.work->image;
        auto result = std::make_unique<Result>();
        result->edit = {.image = image.id,
                        .detected = tilesOf(passage.block),
                        .model = models_,
                        .boxArea = job_.area.value_or(image.bounds())};
        std::vector<BoxStage::Cell> cells;
        if (passage.boxStage)
            cells = passage.boxStage->start(result->edit.detected, passage.pixels, workers_);
        std::vector<std::future<Segmented>> spans;
        for (const Span& span : passage.block)
            spans.push_back(workers_.submit([this, span, work = passage.work, pixels = passage.pixels] {
                return segment(segmenter_, pixels.get(), span, *work);
            }));
        passage.result = measurers_.submit(
            [this, &passage, result = std::move(result), spans = std::move(spans), cells = std::move(cells)]() mutable {
                gatherInto(result->edit, spans, cells);
                // The blocks of one image share cracks, so each has to wait for the one before it.
                if (passage.isOnlyBlock && !job_.area) {
                    passage.imagery->keep(passage.pixels.get());
                    result->measured.emplace(result->connection.emplace(project_.file()), result->edit,
                                             *passage.imagery, &workers_);
                }
                return std::move(result);
            });
    }

    void store(Passage& passage) {
        monitor_.throwIfStopped();
        const ImageEntry& image = passage.work->image;
        std::unique_ptr<Result> result;
        try {
            result = passage.result.get();
        } catch (const DatabaseError&) {
            throw;
        } catch (const FileError& error) {
            fail(image.id, error);
        }
        if (!failed_.contains(image.id)) {
            std::optional<Outcome> outcome = result->measured ? result->measured->store() : std::nullopt;
            if (!outcome) {
                if (job_.area)
                    confine(result->edit, *job_.area, image, project_);
                passage.imagery->keep(passage.pixels.get());
                outcome = applyEdit(project_, result->edit, *passage.imagery, &workers_);
            }
            job_.stored(std::move(*outcome));
        }
        doneTiles_ += tilesOf(passage.block).size();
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
    /// So many of the first passages have been given to the workers to read, and to segment.
    std::deque<Passage> passages_;
    std::size_t reading_ = 0, segmenting_ = 0;
    WorkerPool workers_, measurers_;
};

} // namespace

DetectionJob::Summary DetectionJob::run(Project& project, const Segmenter& segmenter, const Monitor& monitor) const {
    if (shard)
        shard->claim(project, boxScore);
    return Run(*this, project, segmenter, monitor).finish();
}

} // namespace fissura
