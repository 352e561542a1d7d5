#pragma once

#include "core/base/monitor.h"
#include "core/raster/raster.h"

namespace fissura {

/// A copy of a large image is this many times smaller, each way.
constexpr int overviewShrink = 4;

/// Writes that copy, with overviews of its own, for viewing only. Invalid pixels become `background`.
/// `shrunk` is shown each band of the copy as it is made.
void writeOverviews(const Raster& source, const Path& file, cv::Vec3b background,
                    const std::function<void(const Pixels&)>& shrunk, const Monitor& monitor);

} // namespace fissura
