#include "core/measure/crack.h"

#include "core/mask/tile_grid.h"

#include <opencv2/core.hpp>

#include <map>
#include <numbers>

namespace fissura {

Extent extentOf(const Centreline& line, const cv::Matx22d& pixelToUnits) {
    const double pixelArea = std::abs(cv::determinant(pixelToUnits));
    Extent extent;
    double area = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const cv::Point2d step = line[i].position - line[i - 1].position;
        const double length = cv::norm(pixelToUnits * step);
        const double stepArea = cv::norm(step) * (line[i].width + line[i - 1].width) / 2 * pixelArea;
        extent.length += length;
        area += stepArea;
        if (length > 0)
            extent.maxWidth = std::max(extent.maxWidth, stepArea / length);
    }
    extent.meanWidth = extent.length > 0 ? area / extent.length : 0;
    return extent;
}

double orientationOf(const Centreline& line) {
    cv::Point2d centre;
    for (const Vertex& vertex : line)
        centre += cv::Point2d(vertex.position) / static_cast<double>(line.size());
    double spread = 0, skew = 0;
    for (const Vertex& vertex : line) {
        const cv::Point2d offset = cv::Point2d(vertex.position) - centre;
        spread += offset.x * offset.x - offset.y * offset.y;
        skew -= 2 * offset.x * offset.y;
    }
    const double tenths = std::round(std::atan2(skew, spread) * 900 / std::numbers::pi);
    return std::fmod(tenths + 1800, 1800) / 10;
}

cv::Rect boundsOf(const Centreline& line) {
    cv::Rect bounds;
    for (const Vertex& vertex : line)
        bounds |= around(vertex.position, cvCeil(vertex.maskWidth / 2) + 1);
    return bounds;
}

NearestPoint nearestPoint(const Centreline& line, cv::Point2f point) {
    NearestPoint nearest{line.front().position, cv::norm(point - line.front().position)};
    for (std::size_t i = 0; i + 1 < line.size(); ++i) {
        const cv::Point2f start = line[i].position;
        const cv::Point2f step = line[i + 1].position - start;
        const float share = std::clamp(step.dot(point - start) / std::max(step.dot(step), 1e-6F), 0.F, 1.F);
        const cv::Point2f foot = start + share * step;
        if (const double distance = cv::norm(point - foot); distance < nearest.distance)
            nearest = {foot, distance, i};
    }
    return nearest;
}

std::vector<bool> overlapOf(const Centreline& line, const Centreline& other) {
    constexpr TileGrid cells{32, 32};
    const auto reachOf = [](const Vertex& vertex) { return vertex.maskWidth / 2 + 4; };
    const cv::Rect bounds = boundsOf(line);
    std::multimap<TileKey, const Vertex*> near;
    for (const Vertex& vertex : other)
        for (const TileKey cell : cells.keysIn(around(vertex.position, cvCeil(reachOf(vertex))) & bounds))
            near.emplace(cell, &vertex);

    std::vector<bool> overlap;
    for (const Vertex& vertex : line) {
        const auto [first, last] = near.equal_range(cells.keyAt(vertex.position));
        overlap.push_back(std::any_of(first, last, [&](const auto& entry) {
            return cv::norm(entry.second->position - vertex.position) <= reachOf(*entry.second);
        }));
    }
    return overlap;
}

} // namespace fissura
