#include "core/survey/imagery.h"

#include "core/measure/whole_mask.h"

#include <opencv2/imgproc.hpp>

namespace fissura {

const Raster& Imagery::raster() const {
    const std::scoped_lock lock(openMutex_);
    if (!raster_) {
        auto raster = std::make_unique<Raster>(image_.file);
        if (raster->size() != image_.size || fingerprintOf(image_.file) != image_.fingerprint)
            throw FileError(image_.file, "the file has changed since it was added to the project");
        raster_ = std::move(raster);
    }
    return *raster_;
}

bool Imagery::isPhoto() const {
    return raster().layout() == Raster::Layout::Stream && cv::Size2d(image_.size).area() <= maxPhotoPixels;
}

Pixels Imagery::read(cv::Rect area) const {
    const auto fromKept = [&]() -> std::optional<Pixels> {
        const std::scoped_lock lock(keptMutex_);
        for (const Pixels& kept : kept_)
            if ((kept.area & area) == area) {
                const cv::Rect part = area - kept.area.tl();
                return Pixels{area, kept.rgb(part), kept.valid.empty() ? kept.valid : kept.valid(part)};
            }
        return {};
    };
    if (auto pixels = fromKept())
        return *pixels;
    if (!isPhoto())
        return raster().read(area);
    const std::scoped_lock lock(decodeMutex_);
    while (true) {
        if (auto pixels = fromKept())
            return *pixels;
        keep(raster().read());
    }
}

void Imagery::keep(Pixels pixels) const {
    const std::scoped_lock lock(keptMutex_);
    kept_.push_front(std::move(pixels));
    kept_.resize(std::min<std::size_t>(kept_.size(), 2));
}

cv::Mat1b Imagery::grey(cv::Rect area) const {
    const cv::Rect inside = area & image_.bounds();
    cv::Mat1b grey;
    try {
        cv::cvtColor(read(inside).rgb, grey, cv::COLOR_RGB2GRAY);
    } catch (const FileError&) {
        return {};
    }
    return extendedTo(area, grey, inside);
}

} // namespace fissura
