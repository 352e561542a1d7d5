#include "core/survey/mask_import.h"

#include "core/mask/marks.h"
#include "core/raster/mask_file.h"

#include <opencv2/core.hpp>

namespace fissura {

SparseMask importedMarks(const Path& file, cv::Size imageSize, const Monitor& monitor) {
    const MaskFile mask(file, imageSize);
    const ProgressMeter meter(monitor);
    SparseMask marks;
    for (const cv::Rect band : TileGrid{imageSize.width, maskGrid.height}.split({{}, imageSize})) {
        meter.report(static_cast<double>(band.y) / imageSize.height, file.filename().string());
        marks.merge(packTiles(mask.read(band) & change::accept, band.tl()));
    }
    return marks;
}

} // namespace fissura
