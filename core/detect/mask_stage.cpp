#include "core/detect/mask_stage.h"

#include "core/detect/segmentation.h"

#include <opencv2/imgproc.hpp>

namespace fissura {

namespace {

/// The share of each of a tile's cells that a mask covers, out of 255.
cv::Mat1b cellsOf(const cv::Mat1b& mask) {
    cv::Mat1b cells;
    cv::resize(mask, cells, Seen::cellsIn(mask.size()), 0, 0, cv::INTER_AREA);
    return cells;
}

/// A camera's own frame has no collar, only highlights and deep shade.
std::optional<Collar> collarOf(const Raster& raster, const std::function<cv::Mat3b(cv::Rect)>& read) {
    return raster.tag("EXIF_Model").empty() ? Collar::find(raster.size(), read) : std::nullopt;
}

/// Clears a tile's confidence off the road, and gives the cells that were seen.
cv::Mat1b keepToRoad(cv::Mat1b confidence, const Pixels& pixels, cv::Rect tile, const RoadInTile& road) {
    if (road.isOff()) {
        confidence = 0;
        return cv::Mat1b::zeros(Seen::cellsIn(tile.size()));
    }
    cv::Mat1b cells(Seen::cellsIn(tile.size()), 255);
    if (!pixels.valid.empty())
        cells = cellsOf(pixels.valid(tile - pixels.area.tl())) > 127;
    if (const cv::Mat1b onRoad = road.mask(); !onRoad.empty()) {
        cv::bitwise_and(confidence, onRoad, confidence);
        cells &= cellsOf(onRoad) > 0;
    }
    return cells;
}

} // namespace

cv::Rect windowOf(const Block& block, const Work& work) {
    cv::Rect window;
    for (const Span& span : block)
        for (const TileKey key : networkGrid.keysIn(span.area))
            if (!work.roadIn(key).isOff())
                window |= grown(networkGrid.areaOf(key), segmentationReach) & work.image.bounds();
    return window;
}

std::optional<Collar> collarOf(const Raster& raster) {
    return collarOf(raster, [&](cv::Rect corner) { return raster.read(corner).rgb; });
}

Pixels readWindow(const Raster& raster, cv::Rect window, const std::optional<Collar>& mosaicCollar) {
    if (window.empty())
        return {};
    Pixels pixels = raster.read(window);
    const auto cornerOf = [&](cv::Rect corner) { return pixels.rgb(corner); };
    const auto collar = pixels.area == raster.bounds() ? collarOf(raster, cornerOf) : mosaicCollar;
    if (collar)
        collar->exclude(pixels);
    return pixels;
}

Segmented segment(const Segmenter& segmenter, const Pixels& pixels, const Span& span, const Work& work) {
    const cv::Mat1b confidence = segmentArea(segmenter, pixels, span.area, RoadInTile(work.road, span.area).bounds());
    Segmented result;
    for (const TileKey key : span.tiles) {
        const cv::Rect tile = work.areaOf(key);
        const RoadInTile road = work.roadIn(key);
        const cv::Mat1b inTile = confidence(tile - span.area.tl());
        result.seen[key] = Seen::of(keepToRoad(inTile, pixels, tile, road), road.key());
        result.confidence.merge(packTiles(inTile, tile.tl()));
    }
    return result;
}

} // namespace fissura
