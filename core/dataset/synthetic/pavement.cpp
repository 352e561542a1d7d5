#include "core/dataset/synthetic/layers.h"

namespace fissura::synthetic {

namespace {

const cv::Vec3f warmAsphalt(152, 147, 140);
const cv::Vec3f coolAsphalt(135, 134, 133);
const cv::Vec3f freshAsphalt(108, 107, 108);
const cv::Vec3f dust(166, 156, 139);
const cv::Vec3f whitePaint(228, 226, 217);
const cv::Vec3f iron(88, 86, 86);
const cv::Vec3f rust(108, 92, 80);
const cv::Vec3f concrete(168, 164, 156);

constexpr float halfTrack = 370;
constexpr float lineHalfWidth = 27;
constexpr float dashPeriod = 2000;
constexpr float dashHalfLength = 520;

// In the plan of a section, clear of its cracks.
const cv::Point2f patchMiddle(-760, 870);
const cv::Point2f patchHalfSize(500, 350);
const cv::Point2f manholeMiddle(1250, 740);
constexpr float manholeRadius = 160;
constexpr float rimWidth = 20;
constexpr float collarWidth = 36;

/// The cover of a shape whose edge is ragged over about `fray`.
float coverWithin(float depth, float fray) {
    return 0.5f + depth / fray;
}

float fromLaneMiddle(const Place& place) {
    return std::abs(std::abs(place.across) - Road::laneWidth / 2);
}

float wheelPathAt(const Place& place) {
    return ramp(270, 20, std::abs(fromLaneMiddle(place) - halfTrack));
}

/// Engines drip between the wheel paths.
float oilAt(const Place& place, Noise noise) {
    constexpr float cellSide = 150;
    const cv::Point cell(place.road / cellSide);
    cv::RNG random = noise.randomIn(cell);
    const float likelihood = 0.01f + 0.5f * ramp(0.f, 0.6f, noise.smooth(cv::Point2f(cell), 7));
    const cv::Point2f drip = cv::Point2f(cell) * cellSide + jitter(random, 36);
    const float lane = std::abs(std::abs(place.across + drip.y - place.road.y) - Road::laneWidth / 2);
    if (lane > 190 || random.uniform(0.f, 1.f) > likelihood)
        return 0;
    const float radius = random.uniform(10.f, 30.f) * (1 + 0.4f * noise.smooth(place.road, 30));
    return random.uniform(0.4f, 1.f) * ramp(radius + 5, radius - 9, lengthOf(place.road - drip));
}

Coat asphaltAt(const Place& place, Noise noise) {
    const float mottle = noise.fractal({place.road.x / 2, place.road.y}, 620);
    const float blotch = noise.variant(1).fractal(place.road, 110);
    const float streak = noise.variant(2).fractal({place.road.x / 30, place.road.y}, 110);
    const float traffic = wheelPathAt(place) * (0.12f + 0.06f * streak + 0.04f * mottle);
    const float soot = ramp(150, 0, fromLaneMiddle(place)) * 0.04f * (1 - mottle);
    const float tone = 1 + 0.03f * blotch + 0.035f * streak - traffic - soot - 0.33f * oilAt(place, noise);
    const float dustiness = ramp(-330, 60, std::abs(place.across) - Road::halfWidth + 130 * mottle + 70 * blotch);
    return {mix(mix(coolAsphalt, warmAsphalt, 0.6f + 0.6f * mottle) * tone, dust, 0.7f * dustiness), 2};
}

/// Where the fines have washed out and left the coarse stones bare.
Coat ravellingAt(const Place& place, Noise noise) {
    const float cover = 1.1f * noise.variant(11).fractal({place.road.x / 2.5f, place.road.y}, 380) - 0.1f;
    return {warmAsphalt * (1 - 0.11f * wheelPathAt(place)), std::min(cover, 0.6f)};
}

Coat patchAt(const Place& place, Noise noise) {
    const cv::Point2f offset = place.plan - patchMiddle;
    const float depth = std::min(patchHalfSize.x - std::abs(offset.x), patchHalfSize.y - std::abs(offset.y));
    if (depth < -40)
        return {freshAsphalt, -2};
    const float blotch = noise.fractal(place.road, 170);
    const float streak = noise.fractal({place.road.x / 12, place.road.y}, 90);
    const float tone = 1 + 0.05f * blotch + 0.05f * streak - 0.1f * wheelPathAt(place);
    const float dustiness = 0.16f * ramp(150, 0, depth + 90 * blotch);
    return {mix(freshAsphalt * tone, dust, dustiness), coverWithin(depth + 9 * blotch, 20)};
}

Coat paintAt(const Place& place, Noise noise) {
    const float offCentre = std::abs(place.across);
    const float inDash = dashHalfLength - std::abs(std::remainder(place.road.x + dashHalfLength, dashPeriod));
    const float depth =
        std::max(lineHalfWidth - std::abs(offCentre - Road::laneWidth), std::min(lineHalfWidth - offCentre, inDash));
    if (depth < -20)
        return {whitePaint, -2};
    const float wear = ramp(-0.3f, 0.9f, noise.variant(3).fractal(place.road, 330));
    return {mix(whitePaint, dust, 0.08f + 0.3f * wear), std::min(coverWithin(depth, 9), 0.98f - 0.45f * wear)};
}

Coat collarAt(const Place& place, Noise noise) {
    const float depth = manholeRadius + collarWidth - lengthOf(place.plan - manholeMiddle);
    if (depth < -20)
        return {concrete, -2};
    const float stain = ramp(0, 2 * collarWidth, depth + 35 * noise.fractal(place.road, 90));
    return {mix(concrete, rust, stain), coverWithin(depth, 14)};
}

Coat rimAt(const Place& place, Noise) {
    return {iron * 1.1f, coverWithin(manholeRadius - lengthOf(place.plan - manholeMiddle), 5)};
}

Coat manholeAt(const Place& place, Noise noise) {
    const float depth = manholeRadius - rimWidth - lengthOf(place.plan - manholeMiddle);
    if (depth < -20)
        return {iron, -2};
    return {mix(iron, rust, ramp(-0.5f, 1, noise.fractal(place.road, 120))), coverWithin(depth, 4)};
}

} // namespace

std::vector<Layer> pavementLayers(Noise noise) {
    const Texture closed = asphaltTexture(431, 0.3f, noise.randomIn({0, 0}));
    return {{asphaltAt, asphaltTexture(1021, 1, noise.randomIn({1, 0}))},
            {ravellingAt, asphaltTexture(467, 1.6f, noise.randomIn({4, 0}))},
            {patchAt, asphaltTexture(509, 1.1f, noise.randomIn({2, 0}))},
            {paintAt, closed},
            {collarAt, closed},
            {rimAt, closed},
            {manholeAt, treadTexture(noise.randomIn({3, 0}))}};
}

} // namespace fissura::synthetic
