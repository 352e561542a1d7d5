#pragma once

#include "core/tiling/sample.h"
#include "models/training/crop.h"
#include "models/training/random.h"

#include <map>

namespace fissura {

/// Cuts crops from a weighted mix of datasets, at random places, zooms and angles.
class CropSampler {
public:
    CropSampler(std::vector<SampleSet> sets, int side, torch::Device device);

    Crop draw(Random& random);

private:
    struct Source {
        /// Height × width × 4: red, green, blue and the label.
        torch::Tensor pixels;
        /// The offsets of some of the crack pixels.
        std::vector<std::int64_t> crackPixels;
        bool sound = false;
    };

    Source source(std::size_t set, std::size_t index);

    std::vector<SampleSet> sets_;
    std::discrete_distribution<std::size_t> mix_;
    int side_;
    torch::Device device_;
    std::map<std::pair<std::size_t, std::size_t>, Source> cache_;
    std::size_t cachedBytes_ = 0;
};

} // namespace fissura
