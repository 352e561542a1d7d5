#pragma once

#include "core/geo/camera.h"
#include "core/geo/crs.h"

namespace fissura {

/// Takes an image's pixels to the ground. One thread at a time may use it.
class Ground {
public:
    /// A photo with no georeference can have a `footprint`, from `Camera`.
    Ground(std::optional<Georeference> georeference, Scale scale, std::optional<Georeference> footprint = {});

    /// The scale that a georeference implies. A georeference with no CRS has no unit, and so gives none.
    static Scale scaleOf(const std::optional<Georeference>& georeference, cv::Size imageSize);

    /// Takes a step in the image near `pixel` to metres on the ground. Map units are not those, so a georeference is
    /// measured on its ellipsoid.
    std::optional<cv::Matx22d> pixelToMetres(cv::Point2d pixel) const;

    /// See `Plane`.
    std::optional<cv::Point2d> siteOf(cv::Point2d pixel) const;
    bool isLocal() const { return crs_ && crs_->isLocal(); }
    /// In WGS 84. A local site grid has none.
    std::optional<LonLat> lonLatOf(cv::Point2d pixel) const;

    /// The unit vector in the image that points north at `pixel`.
    std::optional<cv::Point2d> northAt(cv::Point2d pixel) const;

private:
    /// Takes a step in the image to metres east and north.
    std::optional<cv::Matx22d> eastNorthAt(cv::Point2d pixel) const;

    std::optional<Georeference> georeference_, footprint_;
    Scale scale_;
    std::optional<Crs> crs_;
    std::shared_ptr<OGRCoordinateTransformation> toOwnEllipsoid_;
    double radiansPerUnit_ = 0, semiMajor_ = 0, eccentricitySquared_ = 0;
};

} // namespace fissura
