#include "core/dataset/dataset_import.h"

#include "core/site/training_tiles.h"
#include "core/survey/area_gestures.h"
#include "core/survey/mask_import.h"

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

Edit truthOf(const Example& example, const Imagery& imagery, Project& project) {
    const ImageEntry& image = imagery.image();
    example.checkSize(image.size);
    Edit edit{.image = image.id};
    if (example.mask)
        edit = importMask(imagery, example.source,
                          [mask = example.mask(image.size)](cv::Rect area) { return mask(area); }, {});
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
    std::vector<ImageId> images;
    for (const Example& example : dataset.examples) {
        meter.report(static_cast<double>(images.size()) / static_cast<double>(dataset.examples.size()),
                     example.image.filename().string());
        const Imagery imagery(enter(project, example, scale));
        images.push_back(applyEdit(project, truthOf(example, imagery, project), imagery).image.id);
    }
    transaction.commit();
    return images;
}

} // namespace fissura
