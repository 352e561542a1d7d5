#include "core/dataset/dataset_export.h"

#include "core/dataset/export_record.h"
#include "core/dataset/formats/formats.h"
#include "core/dataset/samples.h"
#include "core/measure/whole_mask.h"
#include "core/site/appraisal.h"
#include "core/site/training_tiles.h"

#include <cpl_string.h>

#include <format>
#include <set>

namespace fissura {

namespace {

/// An image, or one of its tiles.
struct Part {
    const ImageEntry* image = nullptr;
    std::optional<TrainingTile> tile;
    Path name;

    bool validates() const { return tile && tile->role == TrainingTile::Role::Validation; }
};

/// The first image with a stem keeps it, and later ones take a number. Case is ignored, as on Windows.
std::map<ImageId, std::string> distinctStems(const std::vector<ImageEntry>& images) {
    std::set<std::string> taken;
    const auto take = [&](const std::string& stem) { return taken.insert(CPLString(stem).tolower()).second; };
    std::map<ImageId, std::string> stems;
    for (const ImageEntry& image : images)
        if (take(image.file.stem().string()))
            stems[image.id] = image.file.stem().string();
    for (const ImageEntry& image : images)
        for (int number = 2; !stems.contains(image.id); ++number)
            if (const std::string stem = std::format("{}-{}", image.file.stem().string(), number); take(stem))
                stems[image.id] = stem;
    return stems;
}

std::vector<Part> partsOf(const DatasetExport& job, const Site& site) {
    const auto stems = distinctStems(site.images());
    const bool needsMasks = job.format == DatasetFormat::Masks;
    std::vector<Part> parts;
    for (const ImageEntry& image : site.images()) {
        const std::vector<TrainingTile> tiles = trainingTilesOf(site.project(), image);
        const std::string extension = extensionOf(image.file) == ".vrt" ? ".tif" : image.file.extension().string();
        const bool hasAllBoxes = !needsMasks && std::ranges::count(tiles, image.bounds(), &TrainingTile::area) > 0;
        if (!job.tiles && (image.hasWholeMask() || hasAllBoxes))
            parts.push_back({&image, {}, stems.at(image.id) + extension});
        for (const TrainingTile& tile : job.tiles ? tiles : std::vector<TrainingTile>())
            if (!needsMasks || !tile.onlyBoxes)
                parts.push_back(
                    {&image, tile, std::format("{}_{}_{}.png", stems.at(image.id), tile.area.x, tile.area.y)});
    }
    if (parts.empty())
        throw FileError(site.project().file(), job.tiles ? "the project has no finished training tiles"
                                                         : "no image has a complete result yet");
    return parts;
}

bool hasAnnotations(const Path& folder) {
    const std::array places{"masks", "annotations", "annotations.json", "labels"};
    return std::ranges::any_of(places, [&](const char* place) { return std::filesystem::exists(folder / place); }) ||
           !filesIn(folder / "images", ".json").empty();
}

/// They will be read as part of the dataset.
void noteOtherImages(const Path& folder, const std::vector<Part>& parts, const Monitor& monitor) {
    if (!std::filesystem::exists(folder / "images"))
        return;
    std::set<Path> names;
    for (const Part& part : parts)
        names.insert(part.name);
    std::vector<Path> others = imagesOf(folder);
    std::erase_if(others, [&](const Path& image) { return names.contains(image.filename()); });
    if (!others.empty())
        monitor.notice(std::format("{} also holds images that are not of this export: {} in all, such as {}",
                                   folder.string(), others.size(), others.front().filename().string()));
}

Annotated annotationsOf(const DatasetExport& job, const Part& part, Site& site) {
    Project& project = site.project();
    const ImageEntry& image = *part.image;
    const cv::Rect area = part.tile ? part.tile->area : image.bounds();
    Annotated annotated{part.name, area.size(), part.tile ? std::nullopt : image.georeference};
    if (part.tile ? !part.tile->onlyBoxes : image.hasWholeMask()) {
        const auto mask = std::make_shared<LayeredMask>(storedMask(project, image));
        // No confidence reaches this, which leaves what the inspector has forced in.
        if (job.acceptedOnly)
            mask->threshold = 256;
        annotated.mask = [mask, corner = area.tl()](cv::Rect window) { return mask->effective(window + corner); };
    }
    // These formats hold no masks, and a crack with no box would be taught as sound.
    const bool boxesCracks = annotated.mask && (job.format == DatasetFormat::Voc || job.format == DatasetFormat::Yolo);
    std::vector<Crack> cracks;
    if (part.tile) {
        annotated.boxes = boxesOf(project, *part.tile);
        if (boxesCracks)
            cracks = cracksOf(annotated.mask({{}, area.size()}));
    } else if (job.format != DatasetFormat::Masks) {
        for (const FindingPointer& finding : findingsOf(project, image, site.assessorOf(image), job.acceptedOnly))
            if (finding->status != Status::Rejected && finding->label)
                annotated.boxes.push_back(finding->box());
            else if (finding->status != Status::Rejected && boxesCracks && finding->kind == Kind::Crack)
                cracks.push_back(finding->crack);
    }
    addBoxesAround(annotated.boxes, cracks, area.size());
    return annotated;
}

} // namespace

void DatasetExport::run(Site& site, const Monitor& monitor) const {
    const std::vector<Part> parts = partsOf(*this, site);
    const auto folderOf = [&](const Part& part) { return part.validates() ? folder / "validation" : folder; };
    const auto isInPlace = [&](const Part& part) {
        std::error_code missing;
        return std::filesystem::equivalent(part.image->file, folderOf(part) / "images" / part.name, missing);
    };
    if (std::ranges::any_of(parts, isInPlace) && hasAnnotations(folder))
        throw FileError(folder,
                        "this dataset holds the project's images, and an export may not replace its annotations");
    for (const Part& part : parts) {
        if (!isInPlace(part))
            protect(folderOf(part) / "images" / part.name);
        for (const char* extension : {".png", ".tif"})
            protect((folderOf(part) / "masks" / part.name.stem()).concat(extension));
    }

    const ProgressMeter meter(monitor);
    std::map<Path, std::unique_ptr<DatasetWriter>> writers;
    std::set<Path> written;
    std::optional<Imagery> imagery;
    for (double done = 0; const Part& part : parts) {
        meter.report(done++ / static_cast<double>(parts.size()), part.name.string());
        Annotated annotated = annotationsOf(*this, part, site);
        if (annotated.mask)
            annotated.mask = [&monitor, mask = annotated.mask](cv::Rect area) {
                monitor.throwIfStopped();
                return mask(area);
            };
        auto& writer = writers[folderOf(part)];
        if (!writer)
            writer = DatasetWriter::of(format, folderOf(part));
        writer->add(annotated);
        if (!imagery || imagery->image().id != part.image->id)
            imagery.emplace(*part.image);
        const Path picture = folderOf(part) / "images" / part.name;
        if (part.tile)
            writeRgbImage(picture, imagery->read(part.tile->area).rgb);
        else if (!isInPlace(part) && !part.image->isFileMissingOrChanged())
            copyImage(part.image->file, picture);
        if (!isInPlace(part) && std::filesystem::exists(picture))
            written.insert(picture);
    }
    for (const auto& [place, writer] : writers) {
        writer->finish();
        written.merge(writer->written);
    }
    // Other projects and formats may share the folder.
    const Path project = std::filesystem::canonical(site.project().file());
    recordExport(folder,
                 std::format("{} {}", static_cast<int>(format),
                             project.lexically_proximate(std::filesystem::canonical(folder)).generic_string()),
                 written, protect);
    noteOtherImages(folder, parts, monitor);
}

} // namespace fissura
