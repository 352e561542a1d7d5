#pragma once

#include "core/base/files.h"
#include "core/tiling/detector.h"
#include "models/device.h"

#include <memory>

namespace fissura {

/// Opens a Faster R-CNN model file, ready for inference. On the processor, each calling thread uses one core.
std::unique_ptr<Detector> loadDetector(const Path& file, const Device& device);

} // namespace fissura
