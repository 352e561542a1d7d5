#pragma once

#include "core/base/monitor.h"
#include "core/survey/imagery.h"

#include <QImage>

namespace fissura {

/// An image at any zoom, for workers to draw from. A large file with no overviews gets them in the user's cache.
class Picture {
public:
    explicit Picture(std::shared_ptr<const Imagery> imagery) : imagery_(std::move(imagery)) {}

    cv::Rect bounds() const { return imagery_->image().bounds(); }

    /// `area` shrunk to `size`. What the overviews have not reached yet is blank.
    cv::Mat3b render(cv::Rect area, cv::Size size) const;

    /// The whole image, no larger than `box`, without decoding a photo at full size.
    QImage thumbnail(cv::Size box) const;

    /// Builds the overviews if they are needed and missing. `reached` is told each area that can now be shown.
    /// Returns whether it built any.
    bool buildOverviews(const std::function<void(cv::Rect)>& reached, const Monitor& monitor) const;

private:
    bool needsOverviews() const;
    Path overviewFile() const;
    std::shared_ptr<const Raster> overviews() const;
    cv::Mat3b renderSketch(cv::Rect area, cv::Size size) const;

    std::shared_ptr<const Imagery> imagery_;
    mutable std::mutex mutex_;
    mutable std::shared_ptr<const Raster> overviews_;
    /// A small picture of what the overviews hold so far.
    mutable cv::Mat3b sketch_;
};

} // namespace fissura
