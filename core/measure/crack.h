#pragma once

#include <opencv2/core/types.hpp>

#include <span>
#include <vector>

namespace fissura {

/// A point of a centreline. Sizes are in pixels, and pixel centres are at whole numbers.
struct Vertex {
    cv::Point2f position;
    /// From the image's profile across the crack, or the mask's width where the image shows none.
    float width = 0;
    float maskWidth = 0;

    bool operator==(const Vertex&) const = default;
};

using Centreline = std::vector<Vertex>;

/// Under this many pixels, the optics set a profile's width.
constexpr double narrowestResolved = 3.25;

/// One crack as an inspector counts them: a trunk, or a branch worth recording.
struct Crack {
    /// Smoothed, with a vertex about every 4 px.
    Centreline centreline;
    /// A pixel of its skeleton near its middle.
    cv::Point anchor;
    /// Twice the largest distance-transform value on its skeleton, less one.
    float maskWidthMax = 0;
    /// The model's mean confidence along it, from 0 to 1.
    float confidence = 0;
    /// False if the optics or the mask set the widths, which are then upper bounds.
    bool widthResolved = false;
    /// Just traced, and all of it painted or accepted. It is not stored.
    bool madeByHand = false;

    bool operator==(const Crack&) const = default;
};

/// A crack's size, in the unit of the map that it was measured through.
struct Extent {
    double length = 0;
    double meanWidth = 0;
    double maxWidth = 0;

    /// Makes it that of both cracks together.
    Extent& operator+=(const Extent& other) {
        length += other.length;
        meanWidth += length > 0 ? (other.meanWidth - meanWidth) * other.length / length : 0;
        maxWidth = std::max(maxWidth, other.maxWidth);
        return *this;
    }

    bool operator==(const Extent&) const = default;
};

/// `pixelToUnits` takes a step in the image to a step on the ground, and need not be the same in every direction.
Extent extentOf(const Centreline& line, const cv::Matx22d& pixelToUnits = cv::Matx22d::eye());

/// The main axis, in degrees from 0 up to 180, anticlockwise from the image's x axis as it is seen.
double orientationOf(const Centreline& line);

/// Includes the mask's width.
cv::Rect boundsOf(const Centreline& line);

struct NearestPoint {
    cv::Point2f position;
    double distance = 0;
    /// The vertex that starts its segment.
    std::size_t vertex = 0;
};

NearestPoint nearestPoint(const Centreline& line, cv::Point2f point);

/// For each vertex of `line`, whether it lies on `other`, to within their widths.
std::vector<bool> overlapOf(const Centreline& line, const Centreline& other);

} // namespace fissura
