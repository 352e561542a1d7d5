#pragma once

#include "core/dataset/formats/image_files.h"
#include "core/tiling/detector.h"

#include <set>

namespace fissura {

/// One image of a dataset that is being written. Its picture is `images/<name>`.
struct Annotated {
    Path name;
    cv::Size size;
    std::optional<Georeference> georeference;
    /// Null where only boxes are known.
    MaskSource mask;
    std::vector<Box> boxes;
};

enum class DatasetFormat { Masks, Coco, Voc, Yolo, LabelMe };

/// Writes the annotations of one image after another into a folder.
class DatasetWriter {
public:
    static std::unique_ptr<DatasetWriter> of(DatasetFormat format, const Path& folder);

    virtual ~DatasetWriter() = default;
    virtual void add(const Annotated& image) = 0;
    virtual void finish() {}

    /// The files so far.
    std::set<Path> written;
};

} // namespace fissura
