#pragma once

#include "core/tiling/sample.h"
#include "models/training/crop.h"
#include "models/training/mix.h"

namespace fissura {

/// Makes training images for the detector from one, two or four cuttings, each at its own zoom and turn.
class CollageSampler {
public:
    CollageSampler(const std::vector<BoxSet>& sets, const std::string& preprocessing, int side, torch::Device device);

    std::pair<Crop, std::vector<Box>> draw(Random& random);

private:
    struct Source {
        /// Height × width × 3.
        torch::Tensor pixels;
        std::vector<Box> boxes;
    };

    Source drawSource(Random& random);
    /// Fills planes, and returns the boxes in them.
    std::vector<Box> fill(const torch::Tensor& pane, Random& random);

    Mix<BoxSet, Source> mix_;
    int side_;
    torch::Device device_;
};

} // namespace fissura
