#pragma once

#include "core/geo/gdal.h"
#include "core/raster/pixels.h"

#include <array>
#include <mutex>

namespace fissura {

/// How a file's bands, of whatever type and order, become 8-bit RGB with validity.
class Bands {
public:
    explicit Bands(GDALDataset& dataset);

    /// Reads `area` as stored, shrunk to `size`. Throws `std::runtime_error` if the file is damaged.
    Pixels read(GDALDataset& dataset, cv::Rect area, cv::Size size) const;

private:
    double white(GDALDataset& dataset) const;
    bool lastBandIsTransparency(GDALDataset& dataset) const;
    cv::Mat1b validity(GDALDataset& dataset, cv::Rect area, const cv::Mat& values) const;

    /// The band numbers of red, green and blue, or of the only band.
    std::vector<int> colours_{1};
    cv::Mat palette_;
    bool bytes_;
    mutable std::once_flag whiteFound_, alphaJudged_;
    mutable double white_ = 255;
    mutable bool alphaIsTransparency_ = true;
};

} // namespace fissura
