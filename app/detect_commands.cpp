#include "app/detect_commands.h"

#include "app/summary.h"
#include "core/detect/merge.h"
#include "core/detect/thorough.h"
#include "core/store/stored_model.h"
#include "models/ernet/segmenter.h"
#include "models/rcnn/detector.h"

namespace fissura {

namespace {

/// Loads the model that the user names, which becomes the project's own, or else the one that the project has.
template <class Network>
struct ChosenModel {
    ChosenModel(Path file, ModelKind ofKind, std::unique_ptr<Network> (*loader)(const Path&, const Device&),
                const Device& on)
        : named(std::move(file)), kind(ofKind), load(loader), device(on),
          network(named.empty() ? nullptr : load(resolveModel(named, kind), device)) {}

    std::unique_ptr<Network> in(Project& project) {
        if (!network)
            return load(StoredModel(project, kind).file(), device);
        project.useModel(kind, named == "default" ? Path() : named);
        return std::move(network);
    }

    Path named;
    ModelKind kind;
    std::unique_ptr<Network> (*load)(const Path&, const Device&);
    const Device& device;
    std::unique_ptr<Network> network;
};

} // namespace

void DetectCommand::run(Console& console) const {
    std::vector<Path> files = findImages(inputs, console.monitor());
    if (files.size() == 1 && !std::filesystem::exists(files.front()))
        throw FileError(files.front(), "there is no such file");
    const Device device = chooseDevice(compute.device);
    ChosenModel masks(model, ModelKind::Masks, loadSegmenter, device);
    ChosenModel boxes(boxModel, ModelKind::Boxes, loadDetector, device);
    Project opened(project, inputs.empty() ? Project::Mode::Open : Project::Mode::OpenOrCreate);
    if (inputs.empty())
        std::ranges::transform(opened.images(), std::back_inserter(files), &ImageEntry::file);
    const Intake intake = addImages(opened, files, site.scale, console.monitor());
    site.apply(opened, intake.images, console);
    const auto segmenter = thorough ? fissura::thorough(masks.in(opened)) : masks.in(opened);
    const auto detector = noBoxes ? nullptr : boxes.in(opened);

    console.say("Detecting on " + device.description);
    const DetectionJob job{.images = intake.images,
                           .again = again,
                           .shard = shard,
                           .threads = compute.threads,
                           .detector = detector.get(),
                           .boxScore = boxScore};
    const auto [detected, failed] = job.run(opened, *segmenter, console.monitor());
    if (const auto skipped = std::ssize(intake.images) - detected - failed; skipped > 0 && !shard)
        console.say(counted(skipped, "image") + " already done; --again redoes finished images");
    console.say(project.string() + ": " +
                (shard ? "shard " + shard->text() + " is ready to merge" : Summary(opened).sentence()));
    if (const int failures = intake.failures + failed; failures > 0)
        throw std::runtime_error(counted(failures, "image") + " failed");
}

void MergeCommand::run(Console& console) const {
    mergeShards(shards, output, availableCores(), console.monitor());
    Project merged(output);
    const Summary summary(merged);
    console.say(output.string() + ": " + summary.sentence());
    if (const auto failures = std::ranges::count(summary.images, ImageState::Failed, &ImageEntry::state); failures > 0)
        throw std::runtime_error(counted(failures, "image") + " failed");
}

} // namespace fissura
