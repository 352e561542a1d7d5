#include "app/survey_commands.h"

#include "app/qt_start.h"
#include "core/base/json.h"
#include "core/base/names.h"
#include "core/dataset/dataset_import.h"
#include "core/detect/merge.h"
#include "core/detect/thorough.h"
#include "core/detect/tuning.h"
#include "core/raster/mask_file.h"
#include "core/store/stored_model.h"
#include "core/survey/mask_import.h"
#include "core/tiling/worker_pool.h"
#include "models/ernet/segmenter.h"
#include "models/rcnn/detector.h"
#include "ui/report/report_pages.h"

#include <format>

namespace fissura {

namespace {

std::string counted(std::int64_t count, const std::string& noun) {
    return std::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

struct Summary {
    explicit Summary(Project& project) {
        const Transaction snapshot = project.read();
        images = project.images();
        ledger = Ledger::of(project);
        for (const ImageEntry& image : images)
            if (image.scale.isKnown())
                metres = ledger.total.tally.crackMetres;
            else
                unscaledPixels += tallyOf(image).crackPixels;
    }

    const Tally& tallyOf(const ImageEntry& image) const { return ledger.entries.at(image.id).account.tally; }

    std::string sentence() const {
        std::string text = counted(std::ssize(images), "image") + ", " + counted(ledger.total.tally.rows, "finding");
        if (metres)
            text += std::format(", {:.2f} m of cracks", *metres);
        if (unscaledPixels > 0)
            text += std::format(", {:.0f} px of cracks on images with no scale (see --gsd)", unscaledPixels);
        return text;
    }

    std::vector<ImageEntry> images;
    Ledger ledger;
    std::optional<double> metres;
    double unscaledPixels = 0;
};

std::string lineOf(const ImageEntry& image, const Tally& tally) {
    if (image.state() == ImageState::Failed)
        return image.name() + "  failed: " + image.error;
    const Scale& scale = image.scale;
    return std::format("{}  {}×{}  {}  {}  {}{}", image.name(), image.size.width, image.size.height,
                       scale.isKnown()
                           ? std::format("{:.4g} mm/px ({})", scale.gsdMm, nameIn(scaleSourceNames, scale.source))
                           : "no scale",
                       nameIn(imageStateNames, image.state()), counted(tally.rows, "finding"),
                       image.isFileMissingOrChanged() ? "  (the file is missing or has changed)" : "");
}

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

std::vector<ImageId> importMaskFile(Project& project, const ImportCommand& command, const Monitor& monitor) {
    const MaskFile mask(command.mask, Raster(command.source).size());
    const Intake intake = addImages(project, {command.source}, command.site.scale, monitor);
    if (intake.images.empty())
        throw std::runtime_error("the mask was not imported");
    const Imagery imagery(project.image(intake.images.front()));
    WorkerPool helpers(availableCores(), tuneThread);
    applyEdit(project, importMask(imagery, command.mask, std::bind_front(&MaskFile::read, &mask), monitor), imagery,
              &helpers);
    return intake.images;
}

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

void ImportCommand::run(Console& console) const {
    if (mask.empty() && hasImageName(source))
        throw std::invalid_argument("an image needs its --mask");
    const bool isNew = !std::filesystem::exists(project);
    try {
        Project opened(project, Project::Mode::OpenOrCreate);
        Transaction transaction = opened.write();
        const std::vector<ImageId> images =
            mask.empty() ? importDataset(opened, openDataset(source), site.scale, console.monitor())
                         : importMaskFile(opened, *this, console.monitor());
        site.apply(opened, images, console);
        transaction.commit();
    } catch (...) {
        if (std::error_code never;
            isNew && std::filesystem::exists(project, never) && Project(project).images().empty())
            std::filesystem::remove(project);
        throw;
    }
    Project opened(project);
    console.say(project.string() + ": " + Summary(opened).sentence());
}

void SetCommand::run(Console& console) const {
    Project opened(project);
    Transaction transaction = opened.write();
    std::vector<ImageId> images;
    for (const ImageEntry& image : opened.images()) {
        if (const Scale scale = image.size.empty() ? image.scale : site.scale.of(image).value_or(image.scale);
            scale != image.scale)
            applyEdit(opened, {.image = image.id, .scale = scale}, Imagery(image));
        images.push_back(image.id);
    }
    if (images.empty())
        throw FileError(project, "the project has no images yet");
    site.apply(opened, images, console);
    ReportDetails details = ReportDetails::of(opened);
    const QtStart qt(QtStart::For::Files);
    for (const auto& change : changes)
        change(details);
    details.store(opened);
    transaction.commit();
    console.say(project.string() + ": " + Summary(opened).sentence());
}

void ExportCommand::run(Console& console) const {
    const auto chosen = format ? format : ExportJob::formatOf(output);
    if (!chosen)
        throw std::invalid_argument(output.string() +
                                    ": name a .csv, .pdf, .gpkg, .geojson or .dxf file, or a folder with --format");
    const ExportJob job{*chosen, output, acceptedOnly, tiles,
                        [this](const Report& report, const Path& file, const Monitor& monitor) {
                            const QtStart qt(QtStart::For::Files);
                            useLanguage(language.value_or(preferredLanguage()));
                            writeReportPdf(report, file, monitor);
                        }};
    if (tiles && !job.isDataset())
        throw std::invalid_argument("--tiles is for the formats masks, coco, voc, yolo and labelme");
    Project opened(project);
    job.run(opened, console.monitor());
    console.say("Wrote " + output.string());
}

void DemoCommand::run(Console& console) const {
    if (cv::Size2d(options.size).area() > Raster::maxPixels)
        throw std::invalid_argument("--size is past the limit of 100 gigapixels");
    writeSyntheticSurvey(folder, options, console.monitor());
    console.say("Wrote " + (folder / "survey.tif").string());
}

void InfoCommand::run(Console& console) const {
    Project opened(project);
    const Summary totals(opened);
    const std::vector<ImageEntry>& images = totals.images;
    if (!json) {
        std::string text;
        for (const ImageEntry& image : images)
            text += lineOf(image, totals.tallyOf(image)) + '\n';
        console.print(text + totals.sentence());
        return;
    }
    Json list = Json::array();
    for (const ImageEntry& image : images)
        list.push_back({{"name", image.name()},
                        {"width", image.size.width},
                        {"height", image.size.height},
                        {"gsd_mm", image.scale.isKnown() ? Json(image.scale.gsdMm) : nullptr},
                        {"scale_source", nameIn(scaleSourceNames, image.scale.source)},
                        {"state", nameIn(imageStateNames, image.state())},
                        {"error", image.error.empty() ? nullptr : Json(image.error)},
                        {"path", image.file.string()},
                        {"missing_or_changed", image.isFileMissingOrChanged()},
                        {"findings", totals.tallyOf(image).rows}});
    const Json info{{"images", list},
                    {"findings", totals.ledger.total.tally.rows},
                    {"crack_length_m", totals.metres ? Json(*totals.metres) : nullptr}};
    console.print(textOf(info, 2));
}

} // namespace fissura
