#include "core/dataset/formats/formats.h"
#include "core/raster/mask_file.h"

#include <algorithm>

namespace fissura {

namespace fs = std::filesystem;

namespace {

std::vector<Path> filesWhere(const Path& folder, const std::function<bool(const Path&)>& wanted) {
    std::vector<Path> files;
    std::error_code missing;
    for (const auto& entry : fs::directory_iterator(folder, missing))
        if (!entry.path().filename().string().starts_with('.') && wanted(entry.path()))
            files.push_back(entry.path());
    std::ranges::sort(files);
    return files;
}

} // namespace

std::vector<Path> filesIn(const Path& folder, const std::string& extension) {
    // GDAL and GIS programs leave an .aux.xml beside images.
    return filesWhere(
        folder, [&](const Path& file) { return extensionOf(file) == extension && extensionOf(file.stem()) != ".aux"; });
}

std::vector<Path> imagesOf(const Path& dataset) {
    for (const char* folder : {"images", "JPEGImages"})
        if (fs::is_directory(dataset / folder))
            return filesWhere(dataset / folder, hasImageName);
    return filesWhere(dataset, hasImageName);
}

std::vector<Example> pairedByStem(const std::vector<Path>& images, const std::vector<Path>& sources) {
    std::map<Path, Path> byStem;
    for (const Path& file : sources)
        byStem[file.stem()] = file;
    std::vector<Example> examples;
    for (const Path& image : images) {
        const auto source = byStem.find(image.stem());
        if (source == byStem.end())
            throw FileError(
                image, "there is no file of the same name " +
                           (sources.empty() ? "that annotates it" : "in " + sources.front().parent_path().string()));
        examples.push_back({image, source->second});
    }
    return examples;
}

Path imageNamedIn(const Path& source, std::string name) {
    std::ranges::replace(name, '\\', '/');
    const Path folder = source.parent_path();
    std::error_code unreachable;
    for (const Path& relative : {Path(name), Path(name).filename()})
        for (const Path& base : {folder, folder / "images", folder / "../images", folder / ".."})
            if (fs::is_regular_file(base / relative, unreachable))
                return (base / relative).lexically_normal();
    throw FileError(source, "its image '" + name + "' is missing");
}

std::string readLabelFile(const Path& file) {
    requireReadable(file);
    if (fs::file_size(file) > 16 << 20)
        throw FileError(file, "past the limit of 16 MiB for a VOC or YOLO file");
    std::string text = readAnnotationFile(file);
    if (text.find('\0') != std::string::npos)
        throw FileError(file, "not text in UTF-8");
    return text;
}

void OutlineBudget::spend(double pixels) {
    spent_ += pixels;
    if (spent_ > 5e7)
        throw std::invalid_argument("past the limit of 50 million pixels of outline in an image");
}

Box boxBetween(cv::Point2d a, cv::Point2d b, const Path& source) {
    if (!(std::max(cv::norm(a), cv::norm(b)) < 2 * Raster::maxSide))
        throw FileError(source, "a coordinate is past the limit of 1,000,000 pixels");
    const cv::Rect2f area(a, b);
    return {area.x, area.y, area.br().x, area.br().y};
}

std::vector<Example> readMaskFolders(const Path& folder) {
    std::vector<Example> examples = pairedByStem(imagesOf(folder), filesWhere(folder / "masks", hasImageName));
    for (Example& example : examples)
        example.mask = [file = example.source](cv::Size size) { return MaskFile(file, size).read({{}, size}); };
    return examples;
}

std::vector<Example> readJsonDataset(const std::vector<Path>& files) {
    std::vector<Example> examples;
    for (const Path& file : files) {
        const ParsedJson json = readJson(file);
        try {
            if (json.contains("shapes"))
                examples.push_back(readLabelMe(file, json));
            else if (json.contains("images"))
                std::ranges::move(readCoco(file, json), std::back_inserter(examples));
            else
                throw FileError(file, "neither COCO, which has \"images\", nor LabelMe, which has \"shapes\"");
        } catch (const std::invalid_argument& error) {
            throw FileError(file, error.what());
        } catch (const Json::exception& error) {
            throw FileError(file, "it is malformed: " + causeOf(error));
        }
    }
    return examples;
}

} // namespace fissura
