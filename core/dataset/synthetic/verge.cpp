#include "core/dataset/synthetic/layers.h"

namespace fissura::synthetic {

namespace {

const cv::Vec3f paleGravel(174, 165, 149);
const cv::Vec3f soil(136, 119, 96);
const cv::Vec3f lushGrass(88, 112, 64);
const cv::Vec3f dryGrass(140, 139, 94);
const cv::Vec3f shadedLeaves(38, 57, 44);
const cv::Vec3f sunlitLeaves(116, 138, 76);
/// The sky alone lights a shadow, which makes it blue.
const cv::Vec3f skylight(0.54f, 0.58f, 0.66f);

constexpr float shoulderWidth = 170;
constexpr float treeSpacing = 1150;
/// Any larger, and a crown would hide the pavement.
constexpr float largestCrown = 580;
/// For each pixel of a crown's radius.
constexpr float shadowLength = 1.25f;

float beyondAsphalt(const Place& place) {
    return std::abs(place.across) - Road::halfWidth;
}

struct Crown {
    /// From its middle to the place, in radii.
    cv::Point2f offset;
    float radius;

    /// How far inside its edge the place lies.
    float depth() const { return radius * (1 - lengthOf(offset)); }
};

/// The nearest of the trees that stand midway between carriageways, each moved `shift` radii away from the sun.
Crown nearestCrown(const Place& place, Noise noise, float shift) {
    const cv::Point cell(cvRound(place.road.x / treeSpacing), cvFloor(place.road.y / Road::pitch));
    Crown nearest{{0, 2}, Road::pitch};
    for (const int column : {cell.x - 1, cell.x, cell.x + 1}) {
        cv::RNG random = noise.randomIn({column, cell.y});
        const cv::Point2f trunk((static_cast<float>(column) + random.uniform(-0.3f, 0.3f)) * treeSpacing,
                                (static_cast<float>(cell.y) + 0.5f) * Road::pitch);
        const float radius = largestCrown * random.uniform(0.3f, 1.f);
        if (const Crown crown{(place.road - trunk) / radius - sunlight * shift, radius};
            crown.depth() > nearest.depth())
            nearest = crown;
    }
    return nearest;
}

/// Positive on the sunny side of the hills of the noise.
float sunOnHills(Noise noise, cv::Point2f point, float size) {
    return noise.fractal(point + sunlight * size * 0.12f, size) - noise.fractal(point, size);
}

Coat gravelAt(const Place& place, Noise noise) {
    const float beyond = beyondAsphalt(place);
    if (beyond < -200)
        return {paleGravel, -1};
    const float edge = beyond + 36 * noise.variant(4).fractal(place.road, 330);
    const float earthiness = ramp(20, 260, beyond + 110 * noise.variant(5).fractal(place.road, 240));
    // Tyres scatter a few stones well onto the asphalt.
    return {mix(paleGravel, soil, earthiness), std::max(0.6f + edge / 70, 0.2f + edge / 600)};
}

Coat grassAt(const Place& place, Noise noise) {
    const float beyond = beyondAsphalt(place);
    if (beyond < 0)
        return {dryGrass, -1};
    const float edge = beyond - shoulderWidth + 95 * noise.variant(6).fractal(place.road, 380);
    const float dryness = ramp(-0.6f, 0.9f, noise.variant(7).fractal(place.road, 560) + 0.6f * ramp(220, 0, edge));
    const float tone = 1 + 0.2f * sunOnHills(noise.variant(8), place.road, 130);
    return {mix(lushGrass, dryGrass, dryness) * tone, std::min(0.5f + edge / 110, 1.5f - 0.8f * dryness)};
}

Coat leavesAt(const Place& place, Noise noise) {
    if (beyondAsphalt(place) < 0)
        return {shadedLeaves, -2};
    const Crown crown = nearestCrown(place, noise, 0);
    if (crown.depth() < -250)
        return {shadedLeaves, -2};
    const float bough = noise.fractal(place.road, 210);
    const float sun =
        0.6f - 0.25f * crown.offset.dot(sunlight) + 0.3f * bough + 0.7f * sunOnHills(noise, place.road, 210);
    return {mix(shadedLeaves, sunlitLeaves, std::clamp(sun, 0.f, 1.2f)), 0.5f + (crown.depth() + 100 * bough) / 70};
}

} // namespace

std::vector<Layer> vergeLayers(Noise noise) {
    return {{gravelAt, gravelTexture(noise.randomIn({0, 0}))}, {grassAt, grassTexture(noise.randomIn({1, 0}))}};
}

Layer treeLayer(Noise noise) {
    return {leavesAt, leafTexture(noise.randomIn({0, 0}))};
}

cv::Vec3f daylightAt(const Place& place, Noise noise) {
    const cv::Vec3f fullSun = cv::Vec3f::all(1);
    if (std::abs(place.across) < Road::laneWidth / 3)
        return fullSun;
    // The shadows of a crown's top and of its underside, which joins that to the tree.
    const float depth = std::max(nearestCrown(place, noise, shadowLength).depth(),
                                 nearestCrown(place, noise, shadowLength / 3).depth());
    if (depth < -300)
        return fullSun;
    const float density = std::min(depth / 190, 0.55f) + 0.75f * noise.variant(9).fractal(place.road, 230) +
                          0.5f * noise.variant(10).smooth(place.road, 46);
    return mix(fullSun, skylight, ramp(-0.35f, 0.45f, density) * ramp(-300, -150, depth));
}

} // namespace fissura::synthetic
