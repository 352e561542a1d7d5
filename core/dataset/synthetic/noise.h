#pragma once

#include <opencv2/core.hpp>

#include <algorithm>
#include <cstdint>

namespace fissura::synthetic {

/// Rises smoothly from 0 at `from` to 1 at `to`, which may be the smaller.
inline float ramp(float from, float to, float value) {
    const float t = std::clamp((value - from) / (to - from), 0.f, 1.f);
    return t * t * (3 - 2 * t);
}

/// Randomness that depends on the place alone, so that tiles agree whichever is drawn first.
class Noise {
public:
    explicit Noise(std::uint64_t seed) : seed_(seed) {}

    /// An independent noise.
    Noise variant(int number) const { return Noise(hash({number, number})); }

    /// The random numbers that belong to one cell of any grid.
    cv::RNG randomIn(cv::Point cell) const { return {hash(cell)}; }

    /// Perlin's noise, from about -1 to 1, whose hills and hollows are `size` apart.
    float smooth(cv::Point2f point, float size) const;

    /// The same, with two octaves of finer detail.
    float fractal(cv::Point2f point, float size) const;

private:
    std::uint64_t hash(cv::Point cell) const;

    std::uint64_t seed_;
};

/// Up to `reach` in each direction.
inline cv::Point2f jitter(cv::RNG& random, float reach) {
    return {random.uniform(-reach, reach), random.uniform(-reach, reach)};
}

inline float lengthOf(cv::Point2f step) {
    return std::sqrt(step.dot(step));
}

inline cv::Point2f turned(cv::Point2f step, float radians) {
    const float cosine = std::cos(radians);
    const float sine = std::sin(radians);
    return {step.x * cosine - step.y * sine, step.x * sine + step.y * cosine};
}

} // namespace fissura::synthetic
