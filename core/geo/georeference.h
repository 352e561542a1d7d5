#pragma once

#include <opencv2/core/types.hpp>

#include <array>
#include <string>

namespace fissura {

/// Ties an image's pixels to a map.
struct Georeference {
    /// GDAL's geotransform, from the image's top left corner.
    std::array<double, 6> transform{0, 1, 0, 0, 0, 1};
    /// The coordinate reference system as WKT. It is empty if the file names none.
    std::string crs;

    /// The map position of a point in the image. Pixel centres are at whole numbers.
    cv::Point2d toMap(cv::Point2d pixel) const {
        const cv::Point2d p = pixel + cv::Point2d(0.5, 0.5);
        return {transform[0] + transform[1] * p.x + transform[2] * p.y,
                transform[3] + transform[4] * p.x + transform[5] * p.y};
    }

    bool operator==(const Georeference&) const = default;
};

struct LonLat {
    double longitude = 0;
    double latitude = 0;

    bool operator==(const LonLat&) const = default;
};

} // namespace fissura
