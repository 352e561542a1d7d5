#pragma once

#include "core/mask/sparse_mask.h"

namespace fissura {

/// A straight stroke with round ends.
struct Capsule {
    cv::Point2f from, to;
    float radius = 0;

    cv::Rect bounds() const;
};

/// Shapes on an image of any size, drawn one tile at a time.
class Canvas {
public:
    explicit Canvas(cv::Size imageSize) : bounds_({}, imageSize) {}

    void add(const Capsule& capsule);

    std::vector<TileKey> tiles() const;

    /// 255 where a pixel's centre is covered, and 0 elsewhere.
    cv::Mat1b draw(TileKey key) const;

    /// Every covered pixel set to `value`.
    SparseMask filled(std::uint8_t value) const;

private:
    cv::Rect bounds_;
    std::map<TileKey, std::vector<Capsule>> capsules_;
};

/// Every pixel inside the outline set to `value`.
SparseMask filledPolygon(const std::vector<cv::Point>& outline, cv::Size imageSize, std::uint8_t value);

} // namespace fissura
