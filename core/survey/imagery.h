#pragma once

#include "core/raster/raster.h"
#include "core/store/image_entry.h"

#include <deque>

namespace fissura {

/// The pixels of one of a project's images. Threads may share it. A photo is decoded once, and then kept.
class Imagery {
public:
    static constexpr double maxPhotoPixels = 110e6;

    explicit Imagery(ImageEntry image) : image_(std::move(image)) {}

    const ImageEntry& image() const { return image_; }

    /// Opens the file on first use. Throws if it is missing, or no longer the one that the project knows.
    const Raster& raster() const;

    /// Whether it is read and kept whole.
    bool isPhoto() const;

    /// The result may share memory that is kept, and must not be changed.
    Pixels read(cv::Rect area) const;

    /// Keeps pixels that were read already, to serve later reads. Only the latest two windows stay.
    void keep(Pixels pixels) const;

    /// Brightness, with the edge repeated where `area` leaves the image. It is empty if the file cannot be read.
    cv::Mat1b grey(cv::Rect area) const;

private:
    ImageEntry image_;
    mutable std::mutex openMutex_, keptMutex_, decodeMutex_;
    mutable std::unique_ptr<Raster> raster_;
    mutable std::deque<Pixels> kept_;
};

} // namespace fissura
