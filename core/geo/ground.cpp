#include "core/geo/ground.h"

#include "core/geo/gdal.h"

#include <ogr_spatialref.h>
#include <opencv2/core.hpp>

#include <numbers>

namespace fissura {

Ground::Ground(std::optional<Georeference> georeference, Scale scale)
    : georeference_(std::move(georeference)), scale_(scale) {
    initialiseGdal();
    OGRSpatialReference crs;
    if (!georeference_ || georeference_->crs.empty() || crs.importFromWkt(georeference_->crs.c_str()) != OGRERR_NONE)
        return;
    if (crs.IsLocal() != 0) {
        metresPerMapUnit_ = crs.GetLinearUnits();
        return;
    }
    OGRSpatialReference ellipsoid, wgs84;
    ellipsoid.CopyGeogCSFrom(&crs);
    wgs84.SetWellKnownGeogCS("WGS84");
    for (OGRSpatialReference* system : {&crs, &ellipsoid, &wgs84})
        system->SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
    toOwnEllipsoid_.reset(OGRCreateCoordinateTransformation(&crs, &ellipsoid));
    toWgs84_.reset(OGRCreateCoordinateTransformation(&crs, &wgs84));
    radiansPerUnit_ = ellipsoid.GetAngularUnits();
    semiMajor_ = ellipsoid.GetSemiMajor();
    eccentricitySquared_ = ellipsoid.GetSquaredEccentricity();
}

Scale Ground::scaleOf(const std::optional<Georeference>& georeference, cv::Size imageSize) {
    const auto centre = Ground(georeference, {}).eastNorthAt({imageSize.width / 2.0, imageSize.height / 2.0});
    const double gsdMm = centre ? 1000 * std::sqrt(std::abs(cv::determinant(*centre))) : 0;
    return gsdMm >= Scale::finestMm && gsdMm <= Scale::coarsestMm ? Scale{ScaleSource::Georeference, gsdMm} : Scale{};
}

std::optional<LonLat> Ground::transformed(const Transformation& transformation, cv::Point2d pixel) const {
    if (!georeference_ || !transformation)
        return {};
    cv::Point2d point = georeference_->toMap(pixel);
    if (transformation->Transform(1, &point.x, &point.y) == FALSE)
        return {};
    return LonLat{point.x, point.y};
}

std::optional<cv::Matx22d> Ground::eastNorthAt(cv::Point2d pixel) const {
    if (georeference_ && metresPerMapUnit_ > 0) {
        const auto& t = georeference_->transform;
        return cv::Matx22d(t[1], t[2], t[4], t[5]) * metresPerMapUnit_;
    }
    constexpr double step = 64;
    const auto here = transformed(toOwnEllipsoid_, pixel);
    const auto right = transformed(toOwnEllipsoid_, pixel + cv::Point2d(step, 0));
    const auto below = transformed(toOwnEllipsoid_, pixel + cv::Point2d(0, step));
    if (!here || !right || !below)
        return {};
    const double latitude = here->latitude * radiansPerUnit_;
    const double flattening = 1 - eccentricitySquared_ * std::pow(std::sin(latitude), 2);
    const double parallelRadius = semiMajor_ * std::cos(latitude) / std::sqrt(flattening);
    const double meridianRadius = semiMajor_ * (1 - eccentricitySquared_) / std::pow(flattening, 1.5);
    const auto east = [&](LonLat to) {
        return parallelRadius *
               std::remainder((to.longitude - here->longitude) * radiansPerUnit_, 2 * std::numbers::pi);
    };
    const auto north = [&](LonLat to) { return meridianRadius * (to.latitude - here->latitude) * radiansPerUnit_; };
    return cv::Matx22d(east(*right), east(*below), north(*right), north(*below)) / step;
}

std::optional<cv::Matx22d> Ground::pixelToMetres(cv::Point2d pixel) const {
    if (!scale_.isKnown())
        return {};
    return scale_.source == ScaleSource::Georeference ? eastNorthAt(pixel) : cv::Matx22d::eye() * (scale_.gsdMm / 1000);
}

std::optional<LonLat> Ground::lonLatOf(cv::Point2d pixel) const {
    return transformed(toWgs84_, pixel);
}

std::optional<cv::Point2d> Ground::northAt(cv::Point2d pixel) const {
    const auto eastNorth = eastNorthAt(pixel);
    if (!eastNorth || cv::determinant(*eastNorth) == 0)
        return {};
    const cv::Point2d north = eastNorth->inv() * cv::Point2d(0, 1);
    return north / cv::norm(north);
}

} // namespace fissura
