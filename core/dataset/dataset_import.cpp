#include "core/dataset/dataset_import.h"

#include "core/base/platform.h"
#include "core/detect/tuning.h"
#include "core/site/training_tiles.h"
#include "core/survey/area_gestures.h"
#include "core/survey/mask_import.h"
#include "core/tiling/worker_pool.h"

namespace fissura {

namespace {

ImageEntry enter(Project& project, const Example& example, const UserScale& scale) {
    if (example.area)
        throw FileError(example.source, "this is a project, not a dataset. Export its tiles, and import those");
    std::string cause;
    const Intake intake =
        addImages(project, {example.image}, scale, {.notice = [&](const std::string& text) { cause = text; }});
    if (intake.images.empty())
        throw std::runtime_error(cause);
    return project.image(intake.images.front());
}

/// An example's mask as an edit, and the imagery on which to measure it.
struct Reading {
    std::unique_ptr<const Imagery> imagery;
    Edit edit;
};

Reading read(const Example& example, const ImageEntry& image) {
    example.checkSize(image.size);
    Reading reading{std::make_unique<Imagery>(image), {.image = image.id}};
    if (example.mask) {
        const cv::Mat1b mask = example.mask(image.size);
        reading.edit = importMask(*reading.imagery, example.source, [&](cv::Rect area) { return mask(area); }, {});
        // Any pixel of a photo has all of it decoded and kept.
        if (cv::hasNonZero(mask))
            reading.imagery->grey({0, 0, 1, 1});
    }
    return reading;
}

Edit truthOf(const Example& example, Edit edit, const ImageEntry& image, Project& project) {
    // The dataset is the whole truth, so nothing that a model has found or will find adds to it.
    if (example.mask)
        for (auto& [key, changes] : edit.marks) {
            const cv::Mat1b accepted = unpackTile(changes);
            changes =
                packTile(accepted | ((accepted == 0) & (unpackTile(project.tile(image.id, Layer::Marks, key)) == 0) &
                                     change::fixSound));
        }
    const std::vector<Record> known = project.records(image.id, Record::Kind::Box, image.bounds());
    for (const Box& box : example.classedBoxes())
        if (std::ranges::none_of(
                known, [&](const Record& record) { return record.label == box.label && record.box().iou(box) > 0.98; }))
            std::ranges::move(drawBox(image, box).added, std::back_inserter(edit.added));
    edit.removed = reopenTile(project, image, image.bounds()).removed;
    edit.added.push_back(TrainingTile{.area = image.bounds(), .onlyBoxes = !example.mask}.record());
    return edit;
}

} // namespace

std::vector<ImageId> importDataset(Project& project, const Dataset& dataset, const UserScale& scale,
                                   const Monitor& monitor) {
    dataset.checkClasses(monitor);
    const ProgressMeter meter(monitor);
    Transaction transaction = project.write();
    WorkerPool helpers(availableCores(), tuneThread);
    std::deque<std::future<Reading>> readings;
    auto unread = dataset.examples.begin();
    std::vector<ImageId> images;
    for (const Example& example : dataset.examples) {
        meter.report(static_cast<double>(images.size()) / static_cast<double>(dataset.examples.size()),
                     example.image.filename().string());
        for (; readings.size() < 2 && unread != dataset.examples.end(); ++unread)
            readings.push_back(
                helpers.submit([unread, image = enter(project, *unread, scale)] { return read(*unread, image); }));
        auto [imagery, edit] = readings.front().get();
        readings.pop_front();
        const Edit truth = truthOf(example, std::move(edit), imagery->image(), project);
        images.push_back(applyEdit(project, truth, *imagery, &helpers).image.id);
    }
    transaction.commit();
    return images;
}

} // namespace fissura
