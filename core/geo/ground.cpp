#include "core/geo/ground.h"

#include "core/geo/plane.h"

#include <ogr_spatialref.h>
#include <opencv2/core.hpp>

namespace fissura {

Ground::Ground(std::optional<Georeference> georeference, Scale scale, std::optional<Georeference> footprint)
    : georeference_(std::move(georeference)), footprint_(georeference_ ? std::nullopt : std::move(footprint)),
      scale_(scale) {
    if (!georeference_ || georeference_->crs.empty() || crs_.emplace(georeference_->crs).isLocal())
        return;
    OGRSpatialReference ellipsoid;
    ellipsoid.CopyGeogCSFrom(&crs_->system());
    ellipsoid.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
    toOwnEllipsoid_.reset(OGRCreateCoordinateTransformation(&crs_->system(), &ellipsoid));
    radiansPerUnit_ = ellipsoid.GetAngularUnits();
    semiMajor_ = ellipsoid.GetSemiMajor();
    eccentricitySquared_ = ellipsoid.GetSquaredEccentricity();
}

Scale Ground::scaleOf(const std::optional<Georeference>& georeference, cv::Size imageSize) {
    const auto centre = Ground(georeference, {}).eastNorthAt({imageSize.width / 2.0, imageSize.height / 2.0});
    return Scale::checked(ScaleSource::Georeference, centre ? 1000 * std::sqrt(std::abs(cv::determinant(*centre))) : 0);
}

std::optional<cv::Matx22d> Ground::eastNorthAt(cv::Point2d pixel) const {
    constexpr double step = 64;
    if (const auto place = footprint_ ? lonLatOf(pixel) : std::nullopt) {
        const Plane plane(*place);
        const cv::Point2d right = plane.fromSite(footprint_->toMap(pixel + cv::Point2d(step, 0)));
        const cv::Point2d below = plane.fromSite(footprint_->toMap(pixel + cv::Point2d(0, step)));
        return cv::Matx22d(right.x, below.x, right.y, below.y) / step;
    }
    if (!georeference_ || !crs_)
        return {};
    if (const auto& t = georeference_->transform; !toOwnEllipsoid_ && crs_->isLocal())
        return cv::Matx22d(t[1], t[2], t[4], t[5]) * crs_->metresPerUnit();
    const auto here = transformed(toOwnEllipsoid_.get(), georeference_->toMap(pixel));
    const auto right = transformed(toOwnEllipsoid_.get(), georeference_->toMap(pixel + cv::Point2d(step, 0)));
    const auto below = transformed(toOwnEllipsoid_.get(), georeference_->toMap(pixel + cv::Point2d(0, step)));
    if (!here || !right || !below)
        return {};
    const double latitude = here->y * radiansPerUnit_;
    const double flattening = 1 - eccentricitySquared_ * std::pow(std::sin(latitude), 2);
    const double parallelRadius = semiMajor_ * std::cos(latitude) / std::sqrt(flattening);
    const double meridianRadius = semiMajor_ * (1 - eccentricitySquared_) / std::pow(flattening, 1.5);
    const auto east = [&](cv::Point2d to) {
        return parallelRadius * std::remainder((to.x - here->x) * radiansPerUnit_, 2 * std::numbers::pi);
    };
    const auto north = [&](cv::Point2d to) { return meridianRadius * (to.y - here->y) * radiansPerUnit_; };
    return cv::Matx22d(east(*right), east(*below), north(*right), north(*below)) / step;
}

std::optional<cv::Matx22d> Ground::pixelToMetres(cv::Point2d pixel) const {
    if (!scale_.isKnown())
        return {};
    return scale_.source == ScaleSource::Georeference ? eastNorthAt(pixel) : cv::Matx22d::eye() * (scale_.gsdMm / 1000);
}

std::optional<cv::Point2d> Ground::siteOf(cv::Point2d pixel) const {
    if (footprint_)
        return footprint_->toMap(pixel);
    return crs_ && georeference_ ? crs_->toSite(georeference_->toMap(pixel)) : std::nullopt;
}

std::optional<LonLat> Ground::lonLatOf(cv::Point2d pixel) const {
    const auto site = isLocal() ? std::nullopt : siteOf(pixel);
    return site ? std::optional(LonLat{site->x, site->y}) : std::nullopt;
}

std::optional<cv::Point2d> Ground::northAt(cv::Point2d pixel) const {
    const auto eastNorth = eastNorthAt(pixel);
    if (!eastNorth || cv::determinant(*eastNorth) == 0)
        return {};
    const cv::Point2d north = eastNorth->inv() * cv::Point2d(0, 1);
    return north / cv::norm(north);
}

} // namespace fissura
