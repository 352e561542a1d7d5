#pragma once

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

/// One dataset of a training mix. Samples are loaded on demand.
struct SampleSet {
    std::string name;
    std::size_t size = 0;
    std::function<MaskSample(std::size_t)> load;
    /// How often this set is drawn, relative to the others.
    double weight = 1;
};

} // namespace fissura
