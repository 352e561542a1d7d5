#pragma once

#include "core/base/files.h"
#include "core/geo/georeference.h"

#include <opencv2/core/mat.hpp>

#include <optional>

/// Each of these writes a PNG, or a TIFF if the name ends in `.tif`.
namespace fissura {

/// Gives 255 for crack and 0 for the rest, in an area that may reach past the right and the bottom.
using MaskSource = std::function<cv::Mat1b(cv::Rect)>;

/// In flat memory.
void writeMaskImage(const Path& file, const MaskSource& mask, cv::Size size,
                    const std::optional<Georeference>& georeference);
void writeRgbImage(const Path& file, const cv::Mat3b& rgb);
/// Byte for byte if the extension stays the same.
void copyImage(const Path& source, const Path& file);

} // namespace fissura
