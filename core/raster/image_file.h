#pragma once

#include "core/geo/gdal.h"

#include <vector>

namespace fissura {

/// Opens an image that is within the limits, or throws an error that names the file and the cause.
DatasetHandle openImage(const Path& file);

/// The files from which a VRT takes its pixels. Any other image has none, and nor has a VRT that cannot be read.
std::vector<Path> sourcesOf(const Path& file);

/// What GDAL does not tell of a TIFF.
struct TiffTags {
    /// As in EXIF.
    int orientation = 1;
    /// All its rows are compressed together.
    bool isOneStrip = false;

    static TiffTags of(const Path& file);
};

} // namespace fissura
