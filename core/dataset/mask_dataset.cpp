#include "core/dataset/mask_dataset.h"

#include "core/dataset/voc.h"
#include "core/mask/tile_grid.h"
#include "core/raster/mask_file.h"

#include <algorithm>

namespace fissura {

namespace fs = std::filesystem;

namespace {

/// A crack often runs a little past the box that was drawn around it.
constexpr int boxMargin = 12;
constexpr double maxSamplePixels = 2e8;

struct Pair {
    Path image, truth;
};

bool isVocFile(const Path& file) {
    return extensionOf(file) == ".xml" && !file.filename().string().starts_with('.');
}

std::vector<Path> filesIn(const Path& folder, bool (*wanted)(const Path&)) {
    std::vector<Path> files;
    for (const auto& entry : fs::directory_iterator(folder))
        if (wanted(entry.path()))
            files.push_back(entry.path());
    std::ranges::sort(files);
    return files;
}

cv::Mat1b labelsFrom(const Path& truth, cv::Rect bounds) {
    if (!isVocFile(truth))
        return MaskFile(truth, bounds.size()).read(bounds);
    cv::Mat1b labels(bounds.size(), MaskSample::sound);
    for (const cv::Rect box : readVocBoxes(truth))
        labels(grown(box, boxMargin) & bounds) = MaskSample::unknown;
    return labels;
}

MaskSample load(const Pair& pair) {
    const Raster raster(pair.image);
    if (cv::Size2d(raster.size()).area() > maxSamplePixels)
        throw FileError(pair.image, "past the limit of 200 megapixels for an image of a dataset; cut it into tiles");
    const Pixels pixels = raster.read();
    cv::Mat1b labels = labelsFrom(pair.truth, raster.bounds());
    if (!pixels.valid.empty())
        labels.setTo(MaskSample::unknown, ~pixels.valid);
    return {labels.cols, labels.rows, {pixels.rgb.datastart, pixels.rgb.dataend}, {labels.datastart, labels.dataend}};
}

} // namespace

SampleSet openMaskDataset(const Path& folder) {
    if (!fs::is_directory(folder))
        throw FileError(folder, "there is no such folder");
    const bool hasMasks = fs::is_directory(folder / "masks");
    const Path truthFolder = folder / (hasMasks ? "masks" : "annotations");
    if (!fs::is_directory(folder / "images") || !fs::is_directory(truthFolder))
        throw FileError(folder, "not a dataset, which has images/ beside masks/ or annotations/");

    std::map<Path, Path> truthByStem;
    for (const Path& file : filesIn(truthFolder, hasMasks ? hasImageName : isVocFile))
        truthByStem[file.stem()] = file;
    std::vector<Pair> pairs;
    for (const Path& image : filesIn(folder / "images", hasImageName)) {
        const auto truth = truthByStem.find(image.stem());
        if (truth == truthByStem.end())
            throw FileError(image, "there is no file of the same name in " + truthFolder.string());
        pairs.push_back({image, truth->second});
    }
    if (pairs.empty())
        throw FileError(folder / "images", "there are no images here");

    const Path full = fs::canonical(folder);
    return {.name = (full.parent_path().filename() / full.filename()).generic_string(),
            .size = pairs.size(),
            .load = [pairs](std::size_t index) { return load(pairs[index]); }};
}

} // namespace fissura
