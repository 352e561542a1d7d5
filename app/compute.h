#pragma once

#include "core/base/platform.h"
#include "core/store/model_kind.h"
#include "models/device.h"

namespace fissura {

/// What a network may run on.
struct Compute {
    DeviceChoice device = DeviceChoice::Auto;
    int threads = availableCores();
};

} // namespace fissura
