#include "core/dataset/synthetic/noise.h"

namespace fissura::synthetic {

std::uint64_t Noise::hash(cv::Point cell) const {
    // SplitMix64's mixing.
    std::uint64_t bits = (seed_ + 1) * 0x9e3779b97f4a7c15 + (static_cast<std::uint64_t>(cell.x) << 32) +
                         static_cast<std::uint64_t>(cell.y);
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

float Noise::smooth(cv::Point2f point, float size) const {
    // The lattice is turned so that it does not line up with the road.
    const cv::Point2f place = cv::Point2f(0.8f * point.x - 0.6f * point.y, 0.6f * point.x + 0.8f * point.y) / size;
    const cv::Point cell(cvFloor(place.x), cvFloor(place.y));
    const cv::Point2f offset = place - cv::Point2f(cell);
    const auto corner = [&](int right, int down) {
        const std::uint64_t bits = hash(cell + cv::Point(right, down));
        const cv::Point2f slope(static_cast<std::int8_t>(bits), static_cast<std::int8_t>(bits >> 8));
        return slope.dot(offset - cv::Point2f(cv::Point(right, down)));
    };
    const float right = ramp(0, 1, offset.x);
    const float down = ramp(0, 1, offset.y);
    const float top = corner(0, 0) * (1 - right) + corner(1, 0) * right;
    const float bottom = corner(0, 1) * (1 - right) + corner(1, 1) * right;
    return (top * (1 - down) + bottom * down) / 64;
}

float Noise::fractal(cv::Point2f point, float size) const {
    return 0.8f * smooth(point, size) + 0.5f * smooth({point.y, -point.x}, size / 2.3f) +
           0.3f * smooth(-point, size / 5.1f);
}

} // namespace fissura::synthetic
