#pragma once

#include "core/geo/georeference.h"
#include "core/geo/scale.h"

#include <optional>

namespace fissura {

/// What a photo's metadata says of how it was taken.
struct Camera {
    /// Further from straight down than this, in degrees, a photo has no single scale.
    static constexpr double greatestTilt = 15;

    std::optional<LonLat> position;
    /// Where the top of the upright photo points, in degrees clockwise from north.
    std::optional<double> heading;
    /// In degrees from straight down, towards the top of the photo.
    double tilt = 0;
    /// In the photo's own pixels.
    std::optional<double> focalLength;
    /// In metres: by laser to the middle of the photo, and above the place of take-off.
    std::optional<double> range, altitude;

    bool isOblique() const { return std::abs(tilt) > greatestTilt; }

    /// From the laser, or else the altitude.
    Scale scale() const;
    /// From a height above the road, in metres. There is none without a focal length, or if it is oblique.
    Scale scaleAt(double height, ScaleSource source) const;

    /// Takes pixels to WGS 84 longitude and latitude, if all that this needs is known.
    std::optional<Georeference> footprint(cv::Size size, Scale scale) const;

    bool operator==(const Camera&) const = default;
};

} // namespace fissura
