#include "core/measure/whole_mask.h"

#include "core/measure/tracing.h"

#include <opencv2/core.hpp>

namespace fissura {

std::vector<Crack> cracksOf(const cv::Mat1b& mask, const cv::Mat1b& grey) {
    const cv::Rect bounds({}, mask.size());
    SparseMask tiles = packTiles(mask, {});
    LayeredMask layers{MaskReader([&](TileKey key) { return tiles[key]; }),
                       MaskReader([](TileKey) { return Packed(); })};
    const GreySource source = [&](cv::Rect area) {
        return grey.empty() ? grey : extendedTo(area, grey(area & bounds), area & bounds);
    };
    SkeletonIndex skeleton([&](TileKey key) {
        if ((maskGrid.areaOf(key) & bounds).empty())
            return Packed();
        SkeletonTile tile = skeletonOf(layers, source, key);
        stampLayers(tile, layers, key);
        return tile.packed();
    });
    const SettledLines none([](cv::Rect) { return std::vector<Centreline>(); });
    return traceCracks(skeleton, {&bounds, 1}, {.imageSize = mask.size(), .settled = none});
}

cv::Mat1b extendedTo(cv::Rect area, const cv::Mat1b& grey, cv::Rect inside) {
    if (inside == area)
        return grey;
    cv::Mat1b extended;
    cv::copyMakeBorder(grey, extended, inside.y - area.y, area.br().y - inside.br().y, inside.x - area.x,
                       area.br().x - inside.br().x, cv::BORDER_REPLICATE | cv::BORDER_ISOLATED);
    return extended;
}

} // namespace fissura
