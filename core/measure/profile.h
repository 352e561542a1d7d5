#pragma once

#include <opencv2/core/mat.hpp>

#include <optional>

namespace fissura {

/// The dark band that an image shows across a crack.
struct CrossSection {
    /// Between the two places where the brightness is halfway from the crack's floor to the pavement on that side.
    float width = 0;
    /// Of the band's middle from the point asked for, along the normal.
    float offset = 0;
    /// Whether the band is wider than its edges are blurred. If not, the optics set its width.
    bool sharp = false;
};

/// Measures the band across `direction`, a unit vector, looking for its edges within `reach` of `point`.
/// Gives nothing if the image is not darker there.
std::optional<CrossSection> crossSection(const cv::Mat1b& grey, cv::Point2f point, cv::Point2f direction, float reach);

} // namespace fissura
