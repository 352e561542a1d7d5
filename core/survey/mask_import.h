#pragma once

#include "core/base/files.h"
#include "core/base/monitor.h"
#include "core/mask/sparse_mask.h"

namespace fissura {

/// The changes that accept every crack pixel of a mask file. Throws if it has another size, or is inverted.
SparseMask importedMarks(const Path& file, cv::Size imageSize, const Monitor& monitor);

} // namespace fissura
