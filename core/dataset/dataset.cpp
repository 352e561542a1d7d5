#include "core/dataset/dataset.h"

#include "core/dataset/formats/formats.h"
#include "core/raster/raster.h"

#include <boost/algorithm/string.hpp>

#include <format>
#include <ranges>

namespace fissura {

namespace fs = std::filesystem;

namespace {

constexpr double maxPixels = 2e8;
constexpr std::size_t maxBoxes = 10'000;

/// In lower case, with no spaces, dashes or underscores, and without the word "crack".
std::string essenceOf(std::string name) {
    boost::to_lower(name, std::locale::classic());
    for (const char* filler : {" ", "\u00A0", "\t", "\r", "\n", "_", "-", "cracking", "cracks", "crack"})
        boost::erase_all(name, filler);
    return name;
}

std::optional<BoxClass> classOf(const NamedBox& named) {
    using enum BoxClass;
    // The codes are those of the Road Damage Dataset.
    static const std::map<std::string, BoxClass> classes{{"longitudinal", Longitudinal},
                                                         {"d00", Longitudinal},
                                                         {"d01", Longitudinal},
                                                         {"d0w0", Longitudinal},
                                                         {"transverse", Transverse},
                                                         {"d10", Transverse},
                                                         {"d11", Transverse},
                                                         {"alligator", Alligator},
                                                         {"block", Alligator},
                                                         {"d20", Alligator},
                                                         {"pothole", Pothole},
                                                         {"d40", Pothole},
                                                         {"repair", Repair},
                                                         {"patch", Repair}};
    if (meansCrack(named.name))
        return named.box.crackClass();
    const auto found = classes.find(essenceOf(named.name));
    return found == classes.end() ? std::nullopt : std::optional(found->second);
}

bool isProject(const Path& path) {
    return !fs::is_directory(path) && extensionOf(path) != ".json";
}

std::vector<Example> examplesAt(const Path& path) {
    if (!fs::exists(path))
        throw FileError(path, "there is no such folder or file");
    if (!fs::is_directory(path))
        return isProject(path) ? readProjectTiles(path) : readJsonDataset({path});
    if (fs::is_directory(path / "masks"))
        return readMaskFolders(path);
    const auto truth = [&](const char* extension) {
        for (const char* folder : {".", "annotations", "Annotations", "annotations/xmls", "labels", "images"}) {
            std::vector<Path> files = filesIn((path / folder).lexically_normal(), extension);
            // Label Studio puts this beside YOLO's files.
            std::erase_if(files, [](const Path& file) { return file.filename() == "notes.json"; });
            if (!files.empty())
                return files;
        }
        return std::vector<Path>();
    };
    if (const auto files = truth(".xml"); !files.empty())
        return readVoc(path, files);
    if (const auto files = truth(".json"); !files.empty())
        return readJsonDataset(files);
    if (fs::is_directory(path / "labels") || isYolo(path))
        return readYolo(path);
    throw FileError(path, "not a dataset, which has images/ beside masks/, or COCO, VOC, YOLO or LabelMe annotations");
}

} // namespace

bool meansCrack(const std::string& name) {
    return boost::icontains(name, "crack", std::locale::classic()) && essenceOf(name).empty();
}

void Example::checkSize(cv::Size size) const {
    if (cv::Size2d(size).area() > maxPixels)
        throw FileError(image, "past the limit of 200 megapixels for an image of a dataset; cut it into tiles");
    if (!statedSize.empty() && statedSize != size)
        throw FileError(source, std::format("it describes {}×{} pixels, but {} is {}×{}", statedSize.width,
                                            statedSize.height, image.filename().string(), size.width, size.height));
}

Pixels Example::read() const {
    const Raster raster(image);
    const cv::Rect part = area.value_or(raster.bounds());
    if ((part & raster.bounds()) != part)
        throw FileError(image, "the file has changed since it was added to the project");
    checkSize(part.size());
    Pixels pixels = raster.read(part);
    pixels.area -= part.tl();
    return pixels;
}

std::vector<Box> Example::classedBoxes() const {
    std::vector<Box> classed;
    for (const NamedBox& named : boxes.value_or(std::vector<NamedBox>()))
        if (const auto label = classOf(named); label && named.box.area() > 0)
            classed.emplace_back(named.box).label = *label;
    return classed;
}

void Dataset::checkClasses(const Monitor& monitor) const {
    std::map<std::string, int> unknown;
    bool knowsAny = false;
    for (const Example& example : examples) {
        // Cracks that are drawn in the mask are a known class too.
        knowsAny = knowsAny || example.boxesOmitCracks;
        for (const NamedBox& named : example.boxes.value_or(std::vector<NamedBox>()))
            if (classOf(named))
                knowsAny = true;
            else
                ++unknown[named.name];
    }
    if (unknown.empty())
        return;
    std::string list;
    for (const auto& [label, count] : unknown | std::views::take(10))
        list += std::format("{}'{}' ({})", list.empty() ? "" : ", ", label, count);
    if (!knowsAny)
        throw FileError(name, "none of its classes is crack, longitudinal, transverse, alligator, pothole or repair: " +
                                  list);
    monitor.notice(
        std::format("{}: objects of unknown classes are left out: {}{}", name, list, unknown.size() > 10 ? ", …" : ""));
}

Dataset openDataset(const Path& path, Purpose purpose) {
    std::vector<Example> examples = examplesAt(path);
    for (const Example& example : examples)
        if (example.boxes && example.boxes->size() > maxBoxes)
            throw FileError(example.source, "past the limit of 10,000 boxes in an image");
    const bool validates = purpose == Purpose::Scoring && std::ranges::any_of(examples, &Example::validates);
    std::erase_if(examples, [&](const Example& example) { return example.validates != validates; });
    if (examples.empty() && fs::is_directory(path / "images/train"))
        throw FileError(path, "its images are in parts. Name one, such as " + (path / "images/train").string());
    if (examples.empty())
        throw FileError(path,
                        isProject(path) ? "the project has no finished training tiles" : "the dataset has no images");
    const Path full = fs::canonical(path);
    const char* part = validates ? ", validation tiles" : ", training tiles";
    return {(full.parent_path().filename() / full.filename()).generic_string() + (isProject(path) ? part : ""),
            std::move(examples)};
}

} // namespace fissura
