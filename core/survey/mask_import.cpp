#include "core/survey/mask_import.h"

namespace fissura {

namespace {

/// Only a mosaic has ground that it does not show.
Seen seenIn(const Imagery& imagery, cv::Rect tile) {
    if (!imagery.image().georeference || imagery.isPhoto())
        return {};
    const cv::Mat1b valid = imagery.raster().read(tile, Seen::cellsIn(tile.size())).valid;
    return valid.empty() ? Seen() : Seen::of(valid);
}

} // namespace

Edit importMask(const Imagery& imagery, const Path& source, const std::function<cv::Mat1b(cv::Rect)>& read,
                const Monitor& monitor) {
    const ImageEntry& image = imagery.image();
    const ProgressMeter meter(monitor);
    Edit edit{.image = image.id, .shapes = true};
    double crackPixels = 0;
    for (const cv::Rect band : TileGrid{image.size.width, maskGrid.height}.split(image.bounds())) {
        meter.report(static_cast<double>(band.y) / image.size.height, source.filename().string());
        const cv::Mat1b cracks = read(band);
        crackPixels += cv::countNonZero(cracks);
        edit.marks.merge(packTiles(cracks & change::accept, band.tl()));
    }
    if (crackPixels > 0.75 * cv::Size2d(image.size).area())
        throw FileError(source, "nearly all of it is crack. A mask must be black where there is none");
    if (crackPixels == 0)
        monitor.notice(source.string() + " marks no cracks: all of it is black or transparent");
    for (const TileKey key : networkGrid.keysIn(image.bounds()))
        edit.seen[key] = seenIn(imagery, networkGrid.areaOf(key) & image.bounds());
    return edit;
}

} // namespace fissura
