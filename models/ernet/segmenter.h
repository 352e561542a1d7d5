#pragma once

#include "core/base/files.h"
#include "core/tiling/segmenter.h"
#include "models/device.h"

#include <memory>

namespace fissura {

/// Opens an ERNet model file, ready for inference. On the processor, each calling thread uses one core.
std::unique_ptr<Segmenter> loadSegmenter(const Path& file, const Device& device);

} // namespace fissura
