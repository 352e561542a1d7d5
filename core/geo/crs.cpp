#include "core/geo/crs.h"

#include "core/geo/gdal.h"

#include <ogr_spatialref.h>

namespace fissura {

namespace {

OGRSpatialReference systemOf(const std::string& wkt) {
    initialiseGdal();
    OGRSpatialReference system;
    if (system.importFromWkt(wkt.c_str()) != OGRERR_NONE)
        throw std::runtime_error("a coordinate reference system cannot be read");
    return system;
}

Crs registered(int code) {
    initialiseGdal();
    OGRSpatialReference system;
    system.importFromEPSG(code);
    return Crs(system);
}

} // namespace

std::optional<cv::Point2d> transformed(OGRCoordinateTransformation* transformation, cv::Point2d point) {
    if (transformation == nullptr || transformation->Transform(1, &point.x, &point.y) == FALSE)
        return {};
    return point;
}

Crs::Crs(const std::string& wkt) : Crs(systemOf(wkt)) {}

Crs::Crs(const OGRSpatialReference& system)
    : system_(system.Clone(), [](OGRSpatialReference* own) { own->Release(); }) {
    system_->StripVertical();
    system_->SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
}

Crs Crs::wgs84() {
    return registered(4326);
}

Crs Crs::utmZoneAt(LonLat place) {
    return registered((place.latitude < 0 ? 32701 : 32601) + cvFloor((place.longitude + 540) / 6) % 60);
}

std::string Crs::name() const {
    return system_->GetName() != nullptr ? system_->GetName() : "";
}

bool Crs::isLocal() const {
    return system_->IsLocal() != 0;
}

bool Crs::isGeographic() const {
    return system_->IsGeographic() != 0;
}

double Crs::metresPerUnit() const {
    return system_->GetLinearUnits();
}

std::optional<cv::Point2d> Crs::toSite(cv::Point2d point) const {
    if (isLocal())
        return point * metresPerUnit();
    if (!toWgs84_)
        toWgs84_.reset(OGRCreateCoordinateTransformation(system_.get(), &wgs84().system()));
    return transformed(toWgs84_.get(), point);
}

std::optional<cv::Point2d> Crs::fromSite(cv::Point2d site) const {
    if (isLocal())
        return site / metresPerUnit();
    if (!fromWgs84_)
        fromWgs84_.reset(OGRCreateCoordinateTransformation(&wgs84().system(), system_.get()));
    return transformed(fromWgs84_.get(), site);
}

} // namespace fissura
