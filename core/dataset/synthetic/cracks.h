#pragma once

#include "core/dataset/synthetic/road.h"

#include <string_view>

namespace fissura::synthetic {

struct Knot {
    cv::Point2f position;
    float width = 0;
};

/// A trunk or a branch as it truly is, in pixels.
struct TrueCrack {
    std::string_view type;
    /// At least two, some 5 to 15 px apart.
    std::vector<Knot> knots;

    float length() const;
    float meanWidth() const;
};

/// The cracks of every section, cut to the image. One that leaves it and comes back counts as two.
std::vector<TrueCrack> growCracks(const Road& road, cv::Size imageSize, Noise noise);

} // namespace fissura::synthetic
