#pragma once

#include "core/base/files.h"
#include "core/base/monitor.h"
#include "core/geo/scale.h"
#include "core/raster/pixels.h"
#include "core/tiling/detector.h"

#include <optional>

namespace fissura {

/// A box under the name that its file gives it.
struct NamedBox {
    std::string name;
    Box box;
};

/// One image of a dataset, with its truth.
struct Example {
    Path image;
    /// The file that holds the truth.
    Path source;
    /// Only this part of the image, to which the mask and the boxes then refer.
    std::optional<cv::Rect> area;
    /// Gives 255 for crack, at the image's size. It is null if the dataset has no masks.
    std::function<cv::Mat1b(cv::Size)> mask;
    /// Nothing if the dataset has no boxes.
    std::optional<std::vector<NamedBox>> boxes;
    /// The image's size as `source` states it, if it does.
    cv::Size statedSize;
    /// Known only for a tile of a project.
    Scale scale;
    /// Its boxes leave out cracks that its mask shows.
    bool boxesOmitCracks = false;
    /// It is a validation tile of a project.
    bool validates = false;

    /// Throws unless the image is of the stated size, and within the limit.
    void checkSize(cv::Size size) const;
    Pixels read() const;
    /// Without those whose name is not that of a class.
    std::vector<Box> classedBoxes() const;
};

struct Dataset {
    std::string name;
    std::vector<Example> examples;

    /// Names the unknown classes in a notice. Throws if there are no others, since all would then pass for sound.
    void checkClasses(const Monitor& monitor) const;
};

enum class Purpose { Training, Scoring };

/// Reads the annotations of a dataset in any format, and throws an error that names a bad file and the cause.
/// A project gives its training tiles, or for scoring its validation tiles if it has any.
Dataset openDataset(const Path& path, Purpose purpose = Purpose::Training);

/// Whether a label means a crack, of no stated direction.
bool meansCrack(const std::string& name);

} // namespace fissura
