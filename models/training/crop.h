#pragma once

#include <torch/types.h>

namespace fissura {

/// A square training image, in planes of floats.
struct Crop {
    /// 3 × side × side, in grey levels from 0 to 255.
    torch::Tensor image;
    /// Side × side: the share of each pixel that is crack, and how much the pixel counts. Boxes need neither.
    torch::Tensor cracks, weights;

    /// Its whole source image is known to have no cracks.
    bool fromSoundImage = false;

    std::int64_t side() const { return image.size(1); }
};

/// Takes and gives 8-bit planes.
inline torch::Tensor resized(const torch::Tensor& planes, std::int64_t width, std::int64_t height) {
    if (planes.size(2) == width && planes.size(1) == height)
        return planes;
    // Only the processor resizes bytes, which it does much faster than floats.
    const auto batch = planes.is_cpu() ? planes.unsqueeze(0) : planes.unsqueeze(0).to(torch::kFloat);
    return torch::_upsample_bilinear2d_aa(batch, {height, width}, false).squeeze(0);
}

} // namespace fissura
