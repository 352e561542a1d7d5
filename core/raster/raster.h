#pragma once

#include "core/geo/georeference.h"
#include "core/raster/bands.h"
#include "core/raster/orientation.h"

#include <condition_variable>
#include <map>
#include <optional>

namespace fissura {

/// Any image file, as upright RGB windows. Threads may share one: each read borrows a GDAL handle of its own.
class Raster {
public:
    static constexpr int maxSide = 1'000'000;
    static constexpr double maxPixels = 1e11;

    /// How the file is stored, which decides the windows that are cheap to read.
    enum class Layout {
        Tiles,
        Rows,
        /// Rows that decode only from the start of the file.
        Stream
    };

    /// Reads only the header. Throws an error that names the file and the cause.
    explicit Raster(const Path& file);

    const Path& file() const { return file_; }
    cv::Size size() const { return size_; }
    cv::Rect bounds() const { return {{}, size_}; }
    Layout layout() const { return layout_; }
    bool isLossy() const { return lossy_; }

    /// The largest factor by which the file's own overviews shrink it, or 1.
    int coarsestOverview() const { return coarsestOverview_; }

    std::optional<Georeference> georeference() const;

    /// An EXIF tag by GDAL's name for it, such as `EXIF_Model`, or nothing.
    std::string tag(const std::string& name) const;

    /// Its XMP metadata, or nothing.
    std::string xmp() const;

    /// `area` lies within the bounds, and is shrunk to `size` if one is given.
    Pixels read(cv::Rect area, std::optional<cv::Size> size = {}) const;
    Pixels read() const { return read(bounds()); }

private:
    class Loan;
    Raster(const Path& file, DatasetHandle dataset);

    Path file_;
    Bands bands_;
    Orientation orientation_;
    cv::Size size_;
    Layout layout_ = Layout::Tiles;
    bool lossy_ = false;
    int coarsestOverview_ = 1;

    mutable std::mutex mutex_;
    mutable std::condition_variable returned_;
    mutable std::vector<DatasetHandle> idle_;
};

/// Whether the name is that of an image that we read, and not a hidden file that an operating system left beside it.
bool hasImageName(const Path& file);

} // namespace fissura
