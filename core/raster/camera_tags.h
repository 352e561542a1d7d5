#pragma once

#include "core/geo/camera.h"
#include "core/raster/raster.h"

namespace fissura {

/// Reads a photo's EXIF and XMP. What is missing or makes no sense is left unknown.
Camera cameraOf(const Raster& raster);

} // namespace fissura
