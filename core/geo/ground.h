#pragma once

#include "core/geo/georeference.h"

#include <memory>
#include <optional>
#include <string_view>

class OGRCoordinateTransformation;

namespace fissura {

enum class ScaleSource { None, User, Georeference };

constexpr std::array<std::string_view, 3> scaleSourceNames{"none", "user", "georeference"};

/// How large a pixel is on the ground, and who says so.
struct Scale {
    static constexpr double finestMm = 0.001;
    static constexpr double coarsestMm = 100'000;

    ScaleSource source = ScaleSource::None;
    /// The side of a square as large as the pixel at the image's centre.
    double gsdMm = 0;

    bool isKnown() const { return source != ScaleSource::None; }
    bool operator==(const Scale&) const = default;
};

/// Takes an image's pixels to the ground. One thread at a time may use it.
class Ground {
public:
    Ground(std::optional<Georeference> georeference, Scale scale);

    /// The scale that a georeference implies. A georeference with no CRS has no unit, and so gives none.
    static Scale scaleOf(const std::optional<Georeference>& georeference, cv::Size imageSize);

    /// Takes a step in the image near `pixel` to metres on the ground. Map units are not those, so a georeference is
    /// measured on its ellipsoid.
    std::optional<cv::Matx22d> pixelToMetres(cv::Point2d pixel) const;

    /// In WGS 84. A local site grid has none.
    std::optional<LonLat> lonLatOf(cv::Point2d pixel) const;

    /// The unit vector in the image that points north at `pixel`.
    std::optional<cv::Point2d> northAt(cv::Point2d pixel) const;

private:
    using Transformation = std::shared_ptr<OGRCoordinateTransformation>;

    std::optional<LonLat> transformed(const Transformation& transformation, cv::Point2d pixel) const;
    /// Takes a step in the image to metres east and north.
    std::optional<cv::Matx22d> eastNorthAt(cv::Point2d pixel) const;

    std::optional<Georeference> georeference_;
    Scale scale_;
    Transformation toOwnEllipsoid_, toWgs84_;
    double radiansPerUnit_ = 0, semiMajor_ = 0, eccentricitySquared_ = 0;
    /// Only for a local site grid.
    double metresPerMapUnit_ = 0;
};

} // namespace fissura
