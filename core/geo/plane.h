#pragma once

#include "core/geo/georeference.h"

#include <opencv2/core/matx.hpp>

#include <functional>
#include <numbers>
#include <optional>

/// A place has site coordinates, which are stored: WGS 84 longitude and latitude, or metres on a local site grid.
/// Work is done on a plane, in metres east and north. All of this is plain arithmetic, which threads may share.
namespace fissura {

constexpr double radians(double degrees) {
    return degrees * std::numbers::pi / 180;
}

/// Touches the ellipsoid at one place. It shortens what lies 50 km from there by 0.003 %.
class Plane {
public:
    /// That of a local site grid, which is flat already.
    Plane() = default;
    explicit Plane(LonLat origin);

    bool isLocal() const { return !origin_; }
    cv::Point2d fromSite(cv::Point2d site) const;
    cv::Point2d toSite(cv::Point2d point) const;

private:
    std::optional<cv::Point2d> origin_;
    cv::Vec3d centre_;
    cv::Matx23d eastNorth_;
};

/// Where an image lies on a plane.
class Placement {
public:
    /// Follows `toPlane` with a quadratic, which is true to millimetres over several kilometres.
    Placement(cv::Size imageSize, const std::function<cv::Point2d(cv::Point2d)>& toPlane);

    cv::Point2d toPlane(cv::Point2d pixel) const;
    cv::Point2d toPixel(cv::Point2d point) const;
    cv::Point2d centre() const { return toPlane(middle_); }
    /// In square metres.
    double pixelArea() const { return 1 / std::abs(cv::determinant(toPixels_)); }

private:
    cv::Vec6d termsAt(cv::Point2d pixel) const;

    cv::Point2d middle_, reach_;
    cv::Matx<double, 2, 6> weights_;
    cv::Matx22d toPixels_;
};

} // namespace fissura
