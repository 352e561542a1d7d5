#pragma once

#include "tests/support/images.h"

#include <map>

namespace fissura::test {

/// Writes a JPEG with EXIF tags by GDAL's names, such as `GPSLatitude`, and the attributes of DJI's XMP.
Path writePhoto(const Path& file, const cv::Mat3b& image, const std::map<std::string, std::string>& exif,
                const std::map<std::string, std::string>& dji, bool asElements = false);

} // namespace fissura::test
