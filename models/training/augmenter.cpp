#include "models/training/augmenter.h"

namespace fissura {

using torch::Tensor;

namespace {

/// Labels of real hairline cracks are no thinner than this, so drawn ones follow suit.
constexpr double thinnestLabel = 3;

/// How much of each pixel lies within `halfWidth`, with an edge that is `softness` pixels wide.
Tensor coverage(const Tensor& distance, const Tensor& halfWidth, double softness) {
    return (halfWidth - distance).div_(softness).add_(0.5).clamp_(0, 1);
}

Tensor colour(const Crop& crop, double red, double green, double blue) {
    return torch::tensor({red, green, blue}, crop.image.options()).view({3, 1, 1});
}

void blur(Crop& crop, Random& random) {
    const double share = random.uniform(0.3, 0.8);
    for (const int axis : {1, 2}) {
        const auto inner = crop.side() - 2;
        const auto neighbours = (crop.image.narrow(axis, 0, inner) + crop.image.narrow(axis, 2, inner)).mul_(0.5);
        crop.image.narrow(axis, 1, inner).lerp_(neighbours, share);
    }
}

void expose(Crop& crop, Random& random) {
    if (random.chance(0.15))
        crop.image.lerp_(crop.image.mean(0, true), random.uniform(-0.6, 1.2));
    const auto mean = crop.image[1].mean();
    const double contrast = std::exp(random.normal(0.18));
    const double brightness = std::exp(random.normal(0.2));
    for (int channel = 0; channel < 3; ++channel) {
        const double gain = brightness * std::exp(random.normal(0.035));
        crop.image[channel].mul_(gain * contrast).add_(mean * (gain * (1 - contrast)));
    }
}

/// Sound pavement is grey, so what is sound and colourful is vegetation, soil or water.
bool isOffRoad(const Crop& crop) {
    constexpr double leastColourShare = 0.2;
    if (!crop.fromSoundImage)
        return false;
    const auto mean = crop.image.mean({1, 2});
    return (1 - mean.min() / mean.max().clamp_min(1)).item<double>() > leastColourShare;
}

/// Turns summer's greens into the reds and browns of other seasons.
void changeSeason(Crop& crop, Random& random) {
    const auto brighter = crop.image[0].maximum(crop.image[1]);
    const auto darker = crop.image[0].minimum(crop.image[1]);
    crop.image[0].copy_(brighter * random.uniform(1, 1.2));
    crop.image[1].copy_(darker * random.uniform(0.85, 1));
    crop.image.lerp_(crop.image.new_full({}, 220), random.uniform(0, 0.45));
}

} // namespace

void flip(Crop& crop, Random& random) {
    const bool transposes = random.chance(0.5);
    const bool mirrors = random.chance(0.5);
    const bool upends = random.chance(0.5);
    for (Tensor* planes : {&crop.image, &crop.cracks, &crop.weights}) {
        if (mirrors)
            *planes = planes->flip(-1);
        if (upends)
            *planes = planes->flip(-2);
        if (transposes)
            *planes = planes->transpose(-1, -2);
    }
}

Augmenter::Augmenter(int side, torch::Device device)
    : side_(side), noise_(torch::randn({4 * side_, 4 * side_}).to(device)),
      columns_(torch::arange(side, noise_.options()).view({1, -1})), rows_(columns_.t()) {}

void Augmenter::apply(Crop& crop, Random& random) const {
    if (isOffRoad(crop)) {
        if (random.chance(0.5))
            changeSeason(crop, random);
        while (random.chance(0.45))
            drawBranch(crop, random);
    } else {
        const bool plain = random.chance(0.02);
        if (plain)
            makePlain(crop, random);
        if (random.chance(plain ? 0.3 : 0.04))
            drawPaint(crop, random);
        if (random.chance(plain ? 0.75 : 0.04))
            drawCrack(crop, random);
    }
    photograph(crop, random);
}

void Augmenter::photograph(Crop& crop, Random& random) const {
    if (random.chance(0.11))
        castShadow(crop, random);
    if (random.chance(0.1))
        blur(crop, random);
    expose(crop, random);
    if (random.chance(0.2))
        crop.image.add_(noise(random), random.uniform(1, 7));
    crop.image.clamp_(0, 255);
}

Tensor Augmenter::noise(Random& random) const {
    const auto top = random.below(3 * side_);
    return noise_.narrow(0, top, side_).narrow(1, random.below(3 * side_), side_);
}

/// One row of values that wanders between random knots.
Tensor Augmenter::wave(Random& random, std::int64_t knots) const {
    const auto heights = noise(random)[0].narrow(0, 0, std::min(knots, side_)).reshape({1, 1, -1});
    return torch::upsample_linear1d(heights, {side_}, true).view({1, -1});
}

/// Each pixel's signed distance from a line that crosses the crop from left to right. Flips give the other angles.
Tensor Augmenter::offsetFromLine(Random& random, double roughness) const {
    const auto side = static_cast<double>(side_);
    const double slope = random.chance(0.2) ? 0 : random.uniform(-1, 1);
    auto line = (columns_ - side / 2) * slope + random.uniform(0.1, 0.9) * side;
    for (const std::int64_t knots : {3, 7, 19, 47})
        line.add_(wave(random, knots), roughness * side / static_cast<double>(knots));
    return (rows_ - line).div_(std::hypot(1, slope));
}

void Augmenter::makePlain(Crop& crop, Random& random) const {
    const double grey = random.uniform(70, 200);
    crop.image.fill_(grey).add_(noise(random), random.logUniform(0.5, 20));
    if (random.chance(0.5))
        blur(crop, random);
    crop.cracks.zero_();
    crop.weights.fill_(1);
}

void Augmenter::drawCrack(Crop& crop, Random& random) const {
    const double width = random.logUniform(1.5, 56);
    const double roughness = random.chance(0.25) ? 0 : random.uniform(0, 0.25);
    auto distance = offsetFromLine(random, roughness).abs_();
    if (random.chance(0.3)) {
        const double end = random.uniform(0.3, 0.9) * static_cast<double>(side_);
        distance = distance.hypot((columns_ - end).clamp_min_(0));
    }
    const auto halfWidth = wave(random, 12).mul_(roughness).exp_().mul_(width / 2);
    const double shade = random.uniform(0.08, 0.5);
    const double texture = random.uniform(0, 1);
    const auto inside = (crop.image * texture + crop.image.mean() * (1 - texture)).mul_(shade);
    crop.image.lerp_(inside, coverage(distance, halfWidth, random.uniform(1, 1.5 + width / 10)));
    const auto label = coverage(distance, halfWidth.clamp_min(thinnestLabel / 2), 1);
    crop.cracks = crop.cracks.maximum(label);
    crop.weights = crop.weights.maximum(label).mul_(1 / std::sqrt(std::max(width / 5, 1.0)));
}

void Augmenter::drawBranch(Crop& crop, Random& random) const {
    const auto halfWidth = wave(random, 6).mul_(0.4).exp_().mul_(random.logUniform(0.8, 5));
    const auto cover =
        coverage(offsetFromLine(random, random.uniform(0, 0.12)).abs_(), halfWidth, random.uniform(1, 3));
    const auto bark = crop.image.mean() * random.uniform(0.35, 0.85) * colour(crop, 1.08, 1, 0.92);
    crop.image.lerp_(bark, cover.mul_(random.uniform(0.6, 1)));
}

void Augmenter::drawPaint(Crop& crop, Random& random) const {
    const auto halfWidth = torch::full({}, random.logUniform(2, 40), noise_.options());
    const auto cover = coverage(offsetFromLine(random, 0).abs_(), halfWidth, random.uniform(1, 3));
    const auto paint = random.chance(0.7) ? colour(crop, 240, 240, 235) : colour(crop, 235, 195, 70);
    // Paint stays on the surface, so cracks show through it.
    crop.image.lerp_(paint, cover.mul_(1 - crop.cracks).mul_(random.uniform(0.4, 0.9)));
}

void Augmenter::castShadow(Crop& crop, Random& random) const {
    auto offset = offsetFromLine(random, random.chance(0.5) ? 0 : random.uniform(0, 0.6));
    const bool fromPole = random.chance(0.3);
    // A vehicle's shadow is as dark as a crack, but blue from the sky, and wider or with a corner.
    const bool fromVehicle = !fromPole && random.chance(0.5);
    if (fromPole)
        offset.abs_();
    else if (random.chance(0.5))
        offset = offset.maximum(offsetFromLine(random, 0).t());
    const auto halfWidth = torch::full({}, fromPole ? random.logUniform(12, 60) : 0, noise_.options());
    const auto cover = coverage(offset, halfWidth, random.logUniform(fromPole ? 6 : 1.5, fromVehicle ? 8 : 24));
    const double light = fromVehicle ? random.uniform(0.1, 0.35) : random.uniform(0.4, 0.75);
    const double sky = random.uniform(0.02, 0.13);
    crop.image.mul_(1 - cover * colour(crop, 1 - light, 1 - light - sky / 2, 1 - light - sky));
    // Nobody can see a crack in the deepest shade.
    if (fromVehicle && crop.cracks.defined())
        crop.weights.mul_(1 - cover * crop.cracks);
}

} // namespace fissura
