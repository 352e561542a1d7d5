#include "core/survey/mask_import.h"

#include "core/mask/marks.h"
#include "core/raster/mask_file.h"

#include <opencv2/core.hpp>

namespace fissura {

SparseMask importedMarks(const Path& file, cv::Size imageSize, const Monitor& monitor) {
    const MaskFile mask(file, imageSize);
    const ProgressMeter meter(monitor);
    SparseMask marks;
    double crackPixels = 0;
    for (const cv::Rect band : TileGrid{imageSize.width, maskGrid.height}.split({{}, imageSize})) {
        meter.report(static_cast<double>(band.y) / imageSize.height, file.filename().string());
        const cv::Mat1b cracks = mask.read(band);
        crackPixels += cv::countNonZero(cracks);
        marks.merge(packTiles(cracks & change::accept, band.tl()));
    }
    if (crackPixels > 0.75 * cv::Size2d(imageSize).area())
        throw FileError(file, "nearly all of it is crack. A mask must be black where there is none");
    if (crackPixels == 0)
        monitor.notice(file.string() + " marks no cracks: all of it is black or transparent");
    return marks;
}

} // namespace fissura
