#pragma once

#include "core/dataset/synthetic/noise.h"

#include <vector>

namespace fissura::synthetic {

/// Every length of the scene is in pixels of this size.
constexpr float millimetresPerPixel = 2;

/// The way that shadows fall.
inline const cv::Point2f sunlight(0.6f, 0.8f);

/// A stretch of one carriageway, with its verges. Each has the same plan of damage, mirrored and varied.
struct Section {
    /// Counted along and across the road from the section in the middle of the image.
    cv::Point index;
    /// 1 or -1 for each axis of the plan.
    cv::Point2f mirror;
};

/// Where a pixel lies on the road.
struct Place {
    /// Along and across the road from the middle of the image.
    cv::Point2f road;
    /// From the centre line of the nearest carriageway.
    float across = 0;
    /// Along and across the plan of its section, from the middle.
    cv::Point2f plan;
};

/// Parallel two-lane carriageways that wind gently along x, one of them through the middle of the image.
class Road {
public:
    static constexpr float sectionLength = 6400;
    /// From one carriageway's centre line to the next.
    static constexpr float pitch = 4400;
    static constexpr float laneWidth = 1360;
    /// From the centre line to where the asphalt ends.
    static constexpr float halfWidth = 1490;

    Road(cv::Size imageSize, Noise noise);

    Place placeOf(cv::Point2f pixel) const;
    cv::Point2f pixelOf(const Section& section, cv::Point2f plan) const;

    /// Those that the image may show.
    std::vector<Section> sections() const;

private:
    Section sectionAt(cv::Point index) const;

    cv::Point2f middle_;
    Noise noise_;
};

} // namespace fissura::synthetic
