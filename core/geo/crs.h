#pragma once

#include "core/geo/georeference.h"

#include <memory>
#include <optional>

class OGRCoordinateTransformation;
class OGRSpatialReference;

namespace fissura {

/// A coordinate reference system, with east before north, and its way to site coordinates. See `Plane`.
/// One thread at a time may use it.
class Crs {
public:
    /// Throws if the text is not a system in WKT.
    explicit Crs(const std::string& wkt);
    explicit Crs(const OGRSpatialReference& system);

    static Crs wgs84();
    static Crs utmZoneAt(LonLat place);

    const OGRSpatialReference& system() const { return *system_; }
    std::string name() const;
    bool isLocal() const;
    bool isGeographic() const;
    double metresPerUnit() const;

    /// Nothing for a point that has no place in the other system.
    std::optional<cv::Point2d> toSite(cv::Point2d point) const;
    std::optional<cv::Point2d> fromSite(cv::Point2d site) const;

private:
    std::shared_ptr<OGRSpatialReference> system_;
    mutable std::shared_ptr<OGRCoordinateTransformation> toWgs84_, fromWgs84_;
};

/// Nothing if there is no `transformation`, or it fails.
std::optional<cv::Point2d> transformed(OGRCoordinateTransformation* transformation, cv::Point2d point);

} // namespace fissura
