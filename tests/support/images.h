#pragma once

#include "core/base/files.h"
#include "core/geo/georeference.h"

#include <opencv2/core/mat.hpp>

#include <functional>
#include <optional>

class GDALDataset;

namespace fissura::test {

using Polyline = std::vector<cv::Point2f>;

/// Grey asphalt with a seeded grain.
cv::Mat3b pavement(cv::Size size, int seed = 1);

/// 255 within half of `width` from the line.
cv::Mat1b lineMask(cv::Size size, const Polyline& line, float width);

/// Draws a dark crack, with edges as soft as a good lens leaves them.
void drawCrack(cv::Mat3b& image, const Polyline& line, float width, double shade = 0.3);

/// Wanders a little on its way.
Polyline meander(cv::Point2f from, cv::Point2f to);

double lengthOf(const Polyline& line);
double iouOf(const cv::Mat1b& a, const cv::Mat1b& b);

/// `crs` is anything that GDAL takes from a user.
Georeference georeferenceIn(const std::string& crs, std::array<double, 6> transform);

struct ImageOptions {
    std::optional<Georeference> georeference;
    /// GDAL's creation options, parted by spaces.
    std::string creation;
    std::function<void(GDALDataset&)> adjust;
};

/// Writes any number of channels of any depth, in the format of the extension.
Path writeImage(const Path& file, const cv::Mat& image, const ImageOptions& options = {});

cv::Mat1b readGrey(const Path& file);

} // namespace fissura::test
