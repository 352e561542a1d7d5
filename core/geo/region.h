#pragma once

#include <opencv2/core/types.hpp>

#include <functional>
#include <memory>
#include <vector>

class OGRGeometry;

namespace fissura {

using Points = std::vector<cv::Point2d>;
using PointMap = std::function<cv::Point2d(cv::Point2d)>;

Points mapped(Points points, const PointMap& map);

/// A part of a plane, with any number of pieces and holes. It never changes, so threads may share it.
class Region {
public:
    /// An outline and then its holes. Each ring ends where it starts.
    using Polygon = std::vector<Points>;

    Region() = default;
    explicit Region(std::vector<Polygon> polygons);
    explicit Region(cv::Rect2d rectangle);
    /// Takes the polygons in a geometry, and mends those that cross themselves.
    explicit Region(const OGRGeometry& geometry);

    /// An outline may cross itself, and need not be closed.
    static Region inside(const Points& outline);
    /// A band that ends square.
    static Region along(const Points& line, double width);
    /// The pixels of an image, whose centres are at whole numbers.
    static Region ofPixels(cv::Rect area) { return Region(cv::Rect2d(area) - cv::Point2d(0.5, 0.5)); }

    const std::vector<Polygon>& polygons() const { return polygons_; }
    std::unique_ptr<OGRGeometry> geometry() const;

    bool empty() const { return polygons_.empty(); }
    cv::Rect2d bounds() const { return bounds_; }
    double area() const;
    bool contains(cv::Point2d point) const;
    /// A point that it contains, near its middle. It must not be empty.
    cv::Point2d innerPoint() const;

    Region grown(double distance) const;
    Region mapped(const PointMap& map) const;
    Region operator&(const Region& other) const;
    Region operator|(const Region& other) const;
    Region operator-(const Region& other) const;

    bool operator==(const Region& other) const { return polygons_ == other.polygons_; }

private:
    bool isApartFrom(const Region& other) const { return (bounds_ & other.bounds_).empty(); }
    std::size_t bandAt(double y) const;

    std::vector<Polygon> polygons_;
    cv::Rect2d bounds_;
    /// The edges that reach into each of some horizontal bands, which spares `contains` the others.
    std::vector<std::vector<std::pair<cv::Point2d, cv::Point2d>>> bands_;
};

std::unique_ptr<OGRGeometry> lineThrough(const Points& points);

} // namespace fissura
