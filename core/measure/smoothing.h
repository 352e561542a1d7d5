#pragma once

#include "core/measure/crack.h"
#include "core/measure/strand.h"

namespace fissura {

/// Measures a strand along a smoothed centreline. Summing its pixel steps would overstate it by up to 8 %.
Crack crackFrom(const Strand& strand, cv::Size imageSize);

} // namespace fissura
