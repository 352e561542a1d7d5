#include "app/survey_commands.h"

#include "core/base/names.h"
#include "core/detect/detection.h"
#include "core/report/export.h"
#include "core/survey/intake.h"
#include "core/survey/mask_import.h"
#include "models/ernet/segmenter.h"

#include <nlohmann/json.hpp>

#include <format>

namespace fissura {

namespace {

std::string counted(std::int64_t count, const std::string& noun) {
    return std::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

struct Totals {
    explicit Totals(const std::vector<ImageEntry>& entries) : images(std::ssize(entries)) {
        for (const ImageEntry& image : entries) {
            findings += image.tally.findings;
            if (image.scale.isKnown())
                metres = metres.value_or(0) + image.tally.crackMetres;
            else
                unscaledPixels += image.tally.crackPixels;
        }
    }

    std::string sentence() const {
        std::string text = counted(images, "image") + ", " + counted(findings, "finding");
        if (metres)
            text += std::format(", {:.2f} m of cracks", *metres);
        if (unscaledPixels > 0)
            text += std::format(", {:.0f} px of cracks on images with no scale (see --gsd)", unscaledPixels);
        return text;
    }

    std::int64_t images = 0, findings = 0;
    std::optional<double> metres;
    double unscaledPixels = 0;
};

std::string lineOf(const ImageEntry& image) {
    if (image.state() == ImageState::Failed)
        return image.name() + "  failed: " + image.error;
    const Scale& scale = image.scale;
    return std::format("{}  {}×{}  {}  {}  {}{}", image.name(), image.size.width, image.size.height,
                       scale.isKnown()
                           ? std::format("{:.4g} mm/px ({})", scale.gsdMm, nameIn(scaleSourceNames, scale.source))
                           : "no scale",
                       nameIn(imageStateNames, image.state()), counted(image.tally.findings, "finding"),
                       image.isFileMissingOrChanged() ? "  (the file is missing or has changed)" : "");
}

} // namespace

void DetectCommand::run(Console& console) const {
    std::vector<Path> files = findImages(inputs);
    if (files.size() == 1 && !std::filesystem::exists(files.front()))
        throw FileError(files.front(), "there is no such file");
    const Device device = chooseDevice(compute.device);
    const auto segmenter = loadSegmenter(resolveModel(model), device);
    Project opened(project, inputs.empty() ? Project::Mode::Open : Project::Mode::OpenOrCreate);
    if (inputs.empty())
        std::ranges::transform(opened.images(), std::back_inserter(files), &ImageEntry::file);
    const Intake intake = addImages(opened, files, gsdMm, console.monitor());

    console.say("Detecting on " + device.description);
    const DetectionJob job{.images = intake.images, .again = again, .threads = compute.threads};
    const auto [detected, failed] = job.run(opened, *segmenter, console.monitor());
    if (const auto skipped = std::ssize(intake.images) - detected - failed; skipped > 0)
        console.say(counted(skipped, "image") + " already done; --again redoes finished images");
    console.say(project.string() + ": " + Totals(opened.images()).sentence());
    if (const int failures = intake.failures + failed; failures > 0)
        throw std::runtime_error(counted(failures, "image") + " failed");
}

void ImportCommand::run(Console& console) const {
    SparseMask marks = importedMarks(mask, Raster(image).size(), console.monitor());
    Project opened(project, Project::Mode::OpenOrCreate);
    Transaction transaction = opened.write();
    const Intake intake = addImages(opened, {image}, gsdMm, console.monitor());
    if (intake.images.empty())
        throw std::runtime_error("the mask was not imported");
    const ImageEntry entry = opened.image(intake.images.front());
    applyEdit(opened, {.image = entry.id, .marks = std::move(marks), .shapes = true}, Imagery(entry));
    transaction.commit();
    console.say(project.string() + ": " + Totals(opened.images()).sentence());
}

void ExportCommand::run(Console& console) const {
    if (format.empty() && extensionOf(output) != ".csv")
        throw std::invalid_argument(output.string() + ": name a .csv file, or a folder with --format masks");
    Project opened(project);
    ExportJob{format == "masks" ? ExportFormat::Masks : ExportFormat::Csv, output, acceptedOnly}.run(opened,
                                                                                                     console.monitor());
    console.say("Wrote " + (format == "masks" ? output / "masks" : output).string());
}

void DemoCommand::run(Console& console) const {
    if (cv::Size2d(options.size).area() > Raster::maxPixels)
        throw std::invalid_argument("--size is past the limit of 100 gigapixels");
    writeSyntheticSurvey(folder, options, console.monitor());
    console.say("Wrote " + (folder / "survey.tif").string());
}

void InfoCommand::run(Console& console) const {
    using Json = nlohmann::ordered_json;
    const std::vector<ImageEntry> images = Project(project).images();
    const Totals totals(images);
    if (!json) {
        std::string text;
        for (const ImageEntry& image : images)
            text += lineOf(image) + '\n';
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
                        {"findings", image.tally.findings}});
    const Json info{{"images", list},
                    {"findings", totals.findings},
                    {"crack_length_m", totals.metres ? Json(*totals.metres) : nullptr}};
    console.print(info.dump(2, ' ', false, Json::error_handler_t::replace));
}

} // namespace fissura
