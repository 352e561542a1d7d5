#pragma once

#include "core/detect/detection.h"

namespace fissura {

/// The part of one tile that is on the road.
class RoadInTile {
public:
    /// With no `road`, all of it is.
    RoadInTile(const std::optional<Region>& road, cv::Rect tile);

    bool isOff() const { return part_ && part_->empty(); }
    /// The pixels that may be on the road.
    cv::Rect bounds() const;
    /// 255 on the road. It is empty if all of the tile is.
    cv::Mat1b mask() const;
    /// See `Seen::road`.
    std::int64_t key() const;

private:
    cv::Rect tile_;
    std::optional<Region> part_;
};

/// What is left to do on one image.
struct Work {
    ImageEntry image;
    std::vector<TileKey> tiles;
    /// In its pixels.
    std::optional<Region> road;

    cv::Rect areaOf(TileKey key) const { return networkGrid.areaOf(key) & image.bounds(); }
    RoadInTile roadIn(TileKey key) const { return {road, areaOf(key)}; }
};

/// `models` identifies the networks that are to do it.
std::vector<Work> workOf(const DetectionJob& job, Project& project, const std::string& models);

} // namespace fissura
