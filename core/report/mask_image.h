#pragma once

#include "core/mask/layered_mask.h"
#include "core/store/image_entry.h"

namespace fissura {

/// Writes the mask as 0 and 255, in flat memory: a GeoTIFF if the image has a georeference, and otherwise a PNG.
/// `report` is given the fraction done, and may throw to stop.
void writeMaskImage(const Path& file, LayeredMask& mask, const ImageEntry& image,
                    const std::function<void(double)>& report);

} // namespace fissura
