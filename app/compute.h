#pragma once

#include "core/base/files.h"
#include "core/base/platform.h"
#include "models/device.h"

namespace fissura {

/// What a network may run on.
struct Compute {
    DeviceChoice device = DeviceChoice::Auto;
    int threads = availableCores();
};

/// The model that a user names, where nothing and "default" stand for the one that ships.
inline Path resolveModel(const Path& named) {
    if (!named.empty() && named != "default")
        return named;
    return executablePath().parent_path().parent_path() / "share/fissura/ernet.safetensors";
}

} // namespace fissura
