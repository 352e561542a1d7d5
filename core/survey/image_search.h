#pragma once

#include "core/base/files.h"
#include "core/base/monitor.h"

#include <vector>

namespace fissura {

/// Every image in and below a folder, in order. Hidden folders and those named `masks` are passed over.
std::vector<Path> imagesBelow(const Path& folder);

/// The files that are named, and of the folders that are named, the images that are worth searching for cracks.
/// A notice says which were left out, and why. Throws if a folder holds no images.
std::vector<Path> findImages(const std::vector<Path>& inputs, const Monitor& monitor = {});

} // namespace fissura
