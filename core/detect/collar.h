#pragma once

#include "core/raster/pixels.h"

#include <functional>
#include <optional>

namespace fissura {

/// The black or white that fills a mosaic's frame around the ground, where the file does not declare it as no data.
class Collar {
public:
    /// A collar reaches at least one corner, so this looks only there.
    static std::optional<Collar> find(cv::Size imageSize, const std::function<cv::Mat3b(cv::Rect)>& read);

    /// Marks it as invalid, and leaves alone whatever of its colour is as narrow as a crack.
    void exclude(Pixels& pixels) const;

private:
    explicit Collar(int level) : level_(level) {}
    cv::Mat1b matching(const cv::Mat3b& rgb) const;

    int level_;
};

} // namespace fissura
