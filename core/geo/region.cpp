#include "core/geo/region.h"

#include "core/geo/gdal.h"

#include <ogr_api.h>
#include <ogr_geometry.h>

#include <algorithm>

namespace fissura {

namespace {

using Geometry = std::unique_ptr<OGRGeometry>;

template <class Curve>
std::unique_ptr<Curve> curveThrough(const Points& points) {
    auto curve = std::make_unique<Curve>();
    for (const cv::Point2d point : points)
        curve->addPoint(point.x, point.y);
    return curve;
}

void collect(const OGRGeometry* geometry, std::vector<Region::Polygon>& polygons) {
    if (geometry == nullptr)
        throw std::runtime_error("an outline is too tangled to work with");
    if (OGR_GT_IsSubClassOf(geometry->getGeometryType(), wkbGeometryCollection) != 0) {
        for (const OGRGeometry* part : *geometry->toGeometryCollection())
            collect(part, polygons);
    } else if (wkbFlatten(geometry->getGeometryType()) == wkbPolygon && geometry->toPolygon()->get_Area() > 0) {
        Region::Polygon& polygon = polygons.emplace_back();
        for (const OGRLinearRing* ring : *geometry->toPolygon()) {
            Points& points = polygon.emplace_back();
            for (const OGRPoint& point : *ring)
                points.emplace_back(point.getX(), point.getY());
        }
    }
}

std::vector<Region::Polygon> polygonsOf(const Geometry& geometry) {
    std::vector<Region::Polygon> polygons;
    collect(geometry.get(), polygons);
    return polygons;
}

Geometry mended(const OGRGeometry& geometry) {
    initialiseGdal();
    return Geometry(geometry.MakeValid(std::array<const char*, 2>{"METHOD=STRUCTURE"}.data()));
}

Region combined(const Region& a, const Region& b, OGRGeometry* (OGRGeometry::*operation)(const OGRGeometry*) const) {
    initialiseGdal();
    const Geometry first = a.geometry(), second = b.geometry();
    Geometry result(std::invoke(operation, first, second.get()));
    // Mapping can move rings that touched across each other.
    if (!result)
        result.reset(std::invoke(operation, mended(*first), mended(*second).get()));
    return Region(polygonsOf(result));
}

} // namespace

Points mapped(Points points, const PointMap& map) {
    std::ranges::transform(points, points.begin(), map);
    return points;
}

std::unique_ptr<OGRGeometry> lineThrough(const Points& points) {
    return curveThrough<OGRLineString>(points);
}

Region::Region(std::vector<Polygon> polygons) : polygons_(std::move(polygons)) {
    std::vector<std::pair<cv::Point2d, cv::Point2d>> edges;
    for (const Polygon& polygon : polygons_)
        for (const Points& ring : polygon)
            for (std::size_t i = 1; i < ring.size(); ++i) {
                const auto [top, bottom] = std::ranges::minmax(ring[i - 1], ring[i], {}, &cv::Point2d::y);
                edges.emplace_back(top, bottom);
            }
    if (edges.empty())
        return;
    cv::Point2d least = edges.front().first, most = least;
    for (const auto& [top, bottom] : edges) {
        least = {std::min({least.x, top.x, bottom.x}), std::min(least.y, top.y)};
        most = {std::max({most.x, top.x, bottom.x}), std::max(most.y, bottom.y)};
    }
    bounds_ = {least, most};
    bands_.resize(1 + static_cast<std::size_t>(std::sqrt(edges.size())));
    for (const auto& edge : edges)
        for (std::size_t band = bandAt(edge.first.y); band <= bandAt(edge.second.y); ++band)
            bands_[band].push_back(edge);
}

Region::Region(cv::Rect2d rectangle)
    : Region(rectangle.empty() ? std::vector<Polygon>()
                               : std::vector<Polygon>{Polygon{{rectangle.tl(),
                                                               {rectangle.br().x, rectangle.y},
                                                               rectangle.br(),
                                                               {rectangle.x, rectangle.br().y},
                                                               rectangle.tl()}}}) {}

Region::Region(const OGRGeometry& geometry) : Region(polygonsOf(mended(geometry))) {}

Region Region::inside(const Points& outline) {
    if (outline.size() < 3)
        return {};
    Points ring = outline;
    ring.push_back(ring.front());
    return Region(*Region(std::vector<Polygon>{Polygon{ring}}).geometry());
}

Region Region::along(const Points& line, double width) {
    initialiseGdal();
    const std::array<const char*, 3> style{"ENDCAP_STYLE=FLAT", "QUADRANT_SEGMENTS=8"};
    return Region(polygonsOf(Geometry(lineThrough(line)->BufferEx(width / 2, style.data()))));
}

std::unique_ptr<OGRGeometry> Region::geometry() const {
    auto all = std::make_unique<OGRMultiPolygon>();
    for (const Polygon& polygon : polygons_) {
        auto piece = std::make_unique<OGRPolygon>();
        for (const Points& ring : polygon)
            piece->addRing(curveThrough<OGRLinearRing>(ring));
        all->addGeometry(std::move(piece));
    }
    return all;
}

double Region::area() const {
    return geometry()->toMultiPolygon()->get_Area();
}

std::size_t Region::bandAt(double y) const {
    const double share = bounds_.height > 0 ? (y - bounds_.y) / bounds_.height : 0;
    return std::min(static_cast<std::size_t>(share * static_cast<double>(bands_.size())), bands_.size() - 1);
}

bool Region::contains(cv::Point2d point) const {
    if (!bounds_.contains(point))
        return false;
    bool within = false;
    for (const auto& [top, bottom] : bands_[bandAt(point.y)])
        if (top.y <= point.y && point.y < bottom.y && (bottom - top).cross(point - top) > 0)
            within = !within;
    return within;
}

cv::Point2d Region::innerPoint() const {
    if (const cv::Point2d middle = (bounds_.tl() + bounds_.br()) / 2; contains(middle))
        return middle;
    const Geometry point(OGRGeometry::FromHandle(OGR_G_PointOnSurface(OGRGeometry::ToHandle(geometry().get()))));
    return point ? cv::Point2d(point->toPoint()->getX(), point->toPoint()->getY()) : polygons_.front().front().front();
}

Region Region::grown(double distance) const {
    return Region(polygonsOf(Geometry(geometry()->Buffer(distance, 2))));
}

Region Region::mapped(const PointMap& map) const {
    std::vector<Polygon> polygons = polygons_;
    for (Polygon& polygon : polygons)
        for (Points& ring : polygon)
            ring = fissura::mapped(std::move(ring), map);
    return Region(std::move(polygons));
}

Region Region::operator&(const Region& other) const {
    return isApartFrom(other) ? Region() : combined(*this, other, &OGRGeometry::Intersection);
}

Region Region::operator|(const Region& other) const {
    if (empty() || other.empty())
        return empty() ? other : *this;
    return combined(*this, other, &OGRGeometry::Union);
}

Region Region::operator-(const Region& other) const {
    return isApartFrom(other) ? *this : combined(*this, other, &OGRGeometry::Difference);
}

} // namespace fissura
