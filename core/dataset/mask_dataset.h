#pragma once

#include "core/base/files.h"
#include "core/tiling/sample.h"

namespace fissura {

/// Opens a folder that has `images/` beside `masks/`, with files paired by name.
/// With Pascal VOC boxes in `annotations/` instead, it teaches only that what lies outside the boxes is sound.
SampleSet openMaskDataset(const Path& folder);

} // namespace fissura
