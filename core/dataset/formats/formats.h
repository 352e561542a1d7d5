#pragma once

#include "core/base/json.h"
#include "core/dataset/dataset.h"

/// The readers of each dataset format, and what they share.
namespace fissura {

std::vector<Example> readMaskFolders(const Path& folder);
std::vector<Example> readVoc(const Path& folder, const std::vector<Path>& files);
/// Whether it has files of labels, and one that names their classes.
bool isYolo(const Path& folder);
std::vector<Example> readYolo(const Path& folder);
/// Each file is COCO's or LabelMe's.
std::vector<Example> readJsonDataset(const std::vector<Path>& files);
std::vector<Example> readCoco(const Path& file, const ParsedJson& json);
Example readLabelMe(const Path& file, const ParsedJson& json);
/// The finished training tiles.
std::vector<Example> readProjectTiles(const Path& file);

/// In order, without hidden ones. There are none if the folder is missing.
std::vector<Path> filesIn(const Path& folder, const std::string& extension);
/// Those of a dataset's folder of images, or else of its own.
std::vector<Path> imagesOf(const Path& dataset);
/// One example for each image, with the source of the same stem. Throws if one has none.
std::vector<Example> pairedByStem(const std::vector<Path>& images, const std::vector<Path>& sources);
/// Finds the image that an annotation file names, which may have been written on another system.
Path imageNamedIn(const Path& source, std::string name);

/// The text of a VOC or YOLO file, which describes one image and so has a lower limit than JSON.
std::string readLabelFile(const Path& file);

/// Drawing takes time by the length of the outlines, which a small file could make endless.
class OutlineBudget {
public:
    /// Throws `std::invalid_argument` once those of an image are past the limit.
    void spend(double pixels);

private:
    double spent_ = 0;
};

/// From two opposite corners. Throws unless they could be in an image.
Box boxBetween(cv::Point2d a, cv::Point2d b, const Path& source);

} // namespace fissura
