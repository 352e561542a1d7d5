#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace fissura {

/// Rows of interleaved 8-bit channels that belong to someone else.
struct PixelView {
    std::uint8_t* data = nullptr;
    int width = 0;
    int height = 0;
    std::size_t rowBytes = 0;
};

/// Gives each pixel its confidence of being a crack. Any number of threads may share one.
class Segmenter {
public:
    /// The sides of an input are multiples of this.
    static constexpr int alignment = 32;
    /// Confidence runs to 255. Values below this are left at zero, which keeps masks sparse.
    static constexpr int confidenceFloor = 13;

    virtual ~Segmenter() = default;

    /// Marks the cracks of `rgb` in `confidence`, which has the same size and starts as zeros.
    /// Throws `std::bad_alloc` if the device has no room for so large an image.
    virtual void segment(PixelView rgb, PixelView confidence) const = 0;

    /// Identifies the weights, for the record of which model made a result.
    virtual std::string fingerprint() const = 0;
};

} // namespace fissura
