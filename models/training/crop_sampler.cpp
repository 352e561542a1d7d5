#include "models/training/crop_sampler.h"

#include <numbers>

namespace fissura {

using torch::Tensor;

namespace {

constexpr double chanceOfAimingAtCrack = 0.5;
constexpr double chanceOfFreeAngle = 0.25;

/// Mostly near the true size. The rest are enlarged, which is where the network meets wide cracks.
double drawZoom(Random& random) {
    if (random.chance(0.3))
        return random.logUniform(1.4, 4.6);
    return random.chance(0.3) ? 1 : random.logUniform(0.65, 1.4);
}

/// A square with its corner at (x, y), mirrored where the image is too small for it.
Tensor squareOf(Tensor pixels, std::int64_t x, std::int64_t y, std::int64_t side) {
    for (const auto& [axis, start] : {std::pair{0, y}, std::pair{1, x}}) {
        const auto size = pixels.size(axis);
        pixels = pixels.narrow(axis, std::clamp(start, {}, std::max(size - side, {})), std::min(side, size));
        while (pixels.size(axis) < side)
            pixels = torch::cat({pixels, pixels.flip(axis)}, axis).slice(axis, 0, side);
    }
    return pixels;
}

/// Turns planes about their centre, and keeps the middle.
Tensor turned(const Tensor& planes, double angle, std::int64_t side) {
    const double reach = static_cast<double>(side - 1) / static_cast<double>(planes.size(1) - 1);
    const auto across = torch::linspace(-reach, reach, side, planes.options()).view({1, -1});
    const auto down = across.t();
    const auto grid = torch::stack(
        {across * std::cos(angle) - down * std::sin(angle), across * std::sin(angle) + down * std::cos(angle)});
    return torch::grid_sampler(planes.unsqueeze(0), grid.permute({1, 2, 0}).unsqueeze(0), 0, 1, true).squeeze(0);
}

} // namespace

CropSampler::CropSampler(const std::vector<MaskSet>& sets, int side, torch::Device device)
    : mix_(sets, [device](const MaskSet& set, std::size_t index) { return sourceOf(set.load(index), device); }),
      side_(side) {}

CropSampler::Source CropSampler::sourceOf(MaskSample sample, torch::Device device) {
    const auto rgb = torch::from_blob(sample.rgb.data(), {sample.height, sample.width, 3}, torch::kByte);
    const auto labels = torch::from_blob(sample.labels.data(), {sample.height, sample.width, 1}, torch::kByte);
    Source loaded{torch::cat({rgb, labels}, 2).to(device)};
    loaded.sound = std::ranges::max(sample.labels) == MaskSample::sound;
    constexpr std::int64_t sparseStep = 97;
    for (std::int64_t offset = 0; offset < std::ssize(sample.labels); offset += sparseStep)
        if (sample.labels[offset] == MaskSample::crack)
            loaded.crackPixels.push_back(offset);
    return loaded;
}

Crop CropSampler::draw(Random& random, bool plain) {
    const auto [pixels, crackPixels, sound] = mix_.draw(random);

    const double zoom = plain ? 1 : drawZoom(random);
    const double angle = !plain && random.chance(chanceOfFreeAngle) ? random.uniform(0, std::numbers::pi / 4) : 0;
    const auto roomySide = std::lround(side_ * (std::cos(angle) + std::sin(angle)));
    const auto sourceSide = std::lround(static_cast<double>(roomySide) / zoom);
    auto x = random.below(pixels.size(1)) - sourceSide / 2;
    auto y = random.below(pixels.size(0)) - sourceSide / 2;
    if (!crackPixels.empty() && random.chance(chanceOfAimingAtCrack)) {
        const auto offset = crackPixels[random.below(std::ssize(crackPixels))];
        x = offset % pixels.size(1) - random.below(sourceSide);
        y = offset / pixels.size(1) - random.below(sourceSide);
    }

    const auto square = squareOf(pixels, x, y, sourceSide).contiguous().permute({2, 0, 1});
    auto planes = resized(square, roomySide, roomySide).contiguous().to(torch::kFloat);
    if (angle != 0)
        planes = turned(planes, angle, side_);
    // An unknown pixel is labelled 1, so it stays between sound and crack however it is resampled.
    const auto label = planes[3];
    const auto known = (label - MaskSample::unknown).abs_().clamp_max_(1);
    // An enlarged crack has more pixels, but should not count for more.
    return {planes.narrow(0, 0, 3), label / MaskSample::crack, known.mul_(1 / std::sqrt(std::max(zoom, 1.0))), sound};
}

} // namespace fissura
