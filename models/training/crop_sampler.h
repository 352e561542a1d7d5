#pragma once

#include "core/tiling/sample.h"
#include "models/training/crop.h"
#include "models/training/mix.h"

namespace fissura {

/// Cuts crops from a weighted mix of datasets, at random places, zooms and angles.
class CropSampler {
public:
    CropSampler(const std::vector<MaskSet>& sets, int side, torch::Device device);

    /// A `plain` one is neither zoomed nor turned.
    Crop draw(Random& random, bool plain);

private:
    struct Source {
        /// Height × width × 4: red, green, blue and the label.
        torch::Tensor pixels;
        /// The offsets of some of the crack pixels.
        std::vector<std::int64_t> crackPixels;
        bool sound = false;
    };

    static Source sourceOf(MaskSample sample, torch::Device device);

    Mix<MaskSet, Source> mix_;
    int side_;
};

} // namespace fissura
