#pragma once

#include "core/tiling/detector.h"

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace fissura {

/// An image with the truth about each of its pixels.
struct MaskSample {
    static constexpr std::uint8_t sound = 0;
    static constexpr std::uint8_t unknown = 1;
    static constexpr std::uint8_t crack = 255;

    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgb;
    std::vector<std::uint8_t> labels;
};

/// An image with a box around each of its defects.
struct BoxSample {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgb;
    std::vector<Box> boxes;
};

/// One dataset of a training mix. Samples are loaded on demand.
template <class Loader>
struct WeightedSet {
    std::string name;
    std::size_t size = 0;
    std::function<Loader> load;
    /// How often this set is drawn, relative to the others.
    double weight = 1;
};

using MaskSet = WeightedSet<MaskSample(std::size_t)>;
/// Whoever loads a sample names the preprocessing of its own model, so the two cannot disagree.
using BoxSet = WeightedSet<BoxSample(std::size_t, const std::string& preprocessing)>;

} // namespace fissura
