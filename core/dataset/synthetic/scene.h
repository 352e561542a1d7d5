#pragma once

#include "core/dataset/synthetic/cracks.h"
#include "core/dataset/synthetic/layers.h"
#include "core/mask/tile_grid.h"

#include <map>

namespace fissura::synthetic {

struct Rendering {
    cv::Mat3b rgb;
    /// 255 for crack, and 0 for the rest.
    cv::Mat1b mask;
};

/// A cracked road as a drone sees it. Any thread may draw any tile.
class Scene {
public:
    static constexpr TileGrid grid{256, 256};

    Scene(cv::Size size, unsigned seed);

    const std::vector<TrueCrack>& cracks() const { return cracks_; }

    /// The whole tile, even where it overhangs the image.
    Rendering render(TileKey tile) const;

private:
    struct Segment {
        Knot from;
        Knot to;
    };

    static cv::Rect reachOf(const Segment& segment);
    cv::Mat1f depthInCracks(cv::Rect area, const std::vector<Segment>& segments) const;

    Noise noise_;
    Road road_;
    std::vector<Layer> pavement_;
    std::vector<Layer> verge_;
    Layer trees_;
    std::vector<TrueCrack> cracks_;
    std::map<TileKey, std::vector<Segment>> segmentsNear_;
};

} // namespace fissura::synthetic
