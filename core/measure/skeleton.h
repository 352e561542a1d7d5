#pragma once

#include "core/mask/layered_mask.h"

namespace fissura {

/// One pixel of a mask's skeleton, as it is stored.
struct SkeletonPoint {
    /// Flags, beside `mark::painted` and `mark::accepted`.
    static constexpr std::uint8_t nearForcedOut = 4;
    static constexpr std::uint8_t sharp = 8;
    static constexpr float widthUnits = 32;

    /// Within the tile.
    std::uint8_t x = 0, y = 0;
    std::uint8_t confidence = 0;
    std::uint8_t flags = 0;
    /// The square of the distance to the nearest pixel outside the mask.
    std::uint16_t clearanceSquared = 0;
    /// From the image's profile, in `widthUnits` to the pixel. Zero where it was not measured or showed no crack.
    std::uint16_t width = 0;

    float clearance() const { return std::sqrt(static_cast<float>(clearanceSquared)); }
    bool operator==(const SkeletonPoint&) const = default;
};

/// The part of the skeleton that lies in one tile of `maskGrid`.
struct SkeletonTile {
    static constexpr int leastReach = 32;
    static constexpr int greatestReach = 256;

    /// How far around the tile the mask was consulted. No change further away can alter it.
    int reach = leastReach;
    /// Row by row.
    std::vector<SkeletonPoint> points;

    Packed packed() const;
    static SkeletonTile unpacked(const Packed& packed);
};

/// Gives the image's brightness in an area that may reach outside it, or nothing if the image is not at hand.
using GreySource = std::function<cv::Mat1b(cv::Rect)>;

/// Thins the mask in and around one tile, and measures the widths there.
SkeletonTile skeletonOf(LayeredMask& mask, const GreySource& grey, TileKey key);

/// Gives each point the model's confidence and the inspector's marks, which can change while the mask does not.
void stampLayers(SkeletonTile& tile, LayeredMask& mask, TileKey key);

} // namespace fissura
