#include "app/survey_commands.h"

#include "app/qt_start.h"
#include "app/summary.h"
#include "core/base/json.h"
#include "core/base/names.h"
#include "core/dataset/dataset_import.h"
#include "core/detect/tuning.h"
#include "core/raster/mask_file.h"
#include "core/survey/mask_import.h"
#include "core/tiling/worker_pool.h"
#include "ui/report/report_pages.h"

#include <format>

namespace fissura {

namespace {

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
