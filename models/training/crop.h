#pragma once

#include <torch/types.h>

namespace fissura {

/// A square training image, in planes of floats.
struct Crop {
    /// 3 × side × side, in grey levels from 0 to 255.
    torch::Tensor image;
    /// Side × side: the share of each pixel that is crack, and how much the pixel counts.
    torch::Tensor cracks, weights;

    /// Its whole source image is known to have no cracks.
    bool fromSoundImage = false;

    std::int64_t side() const { return image.size(1); }
};

} // namespace fissura
