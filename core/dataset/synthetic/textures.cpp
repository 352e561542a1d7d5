#include "core/dataset/synthetic/textures.h"

#include "core/dataset/synthetic/road.h"
#include "core/mask/tile_grid.h"

#include <opencv2/imgproc.hpp>

#include <array>
#include <numbers>

namespace fissura::synthetic {

namespace {

constexpr float fullTurn = 2 * std::numbers::pi_v<float>;
/// The lens's blur, as a Gaussian's sigma.
constexpr double opticalBlur = 0.7;

cv::Mat blurredAround(const cv::Mat& square, double sigma) {
    const int margin = cvCeil(4 * sigma);
    cv::Mat padded;
    cv::copyMakeBorder(square, padded, margin, margin, margin, margin, cv::BORDER_WRAP);
    cv::GaussianBlur(padded, padded, {}, sigma);
    return padded(cv::Rect({margin, margin}, square.size()));
}

/// Noise with a mean of 0 and a deviation of 1, blurred by `sigma`.
cv::Mat1f grain(int side, double sigma, cv::RNG& random) {
    cv::Mat1f white(side, side);
    random.fill(white, cv::RNG::UNIFORM, -1, 1);
    const cv::Mat blurred = blurredAround(white, sigma);
    return blurred * (side / cv::norm(blurred));
}

/// Positive where the surface faces the sun.
cv::Mat1f sunOn(const cv::Mat1f& height) {
    const cv::Matx33f slope(0, -sunlight.y, 0, -sunlight.x, 0, sunlight.x, 0, sunlight.y, 0);
    cv::Mat1f padded;
    cv::copyMakeBorder(height, padded, 1, 1, 1, 1, cv::BORDER_WRAP);
    cv::filter2D(padded, padded, -1, slope);
    return padded(cv::Rect({1, 1}, height.size()));
}

cv::Point wrappedInto(const Texture& texture, cv::Point pixel) {
    return {cv::borderInterpolate(pixel.x, texture.cols, cv::BORDER_WRAP),
            cv::borderInterpolate(pixel.y, texture.rows, cv::BORDER_WRAP)};
}

cv::Point2f anywhereOn(const Texture& texture, cv::RNG& random) {
    return cv::Point{random.uniform(0, texture.cols), random.uniform(0, texture.rows)};
}

/// A grey of `level`, made yellower by `warmth`. `height` is from 0 to 1.
cv::Scalar shade(float level, float warmth, float height) {
    return {level * (1 + warmth), level, level * (1 - warmth), 255 * height};
}

/// Draws an ellipse, and again on the far side of any edge that it crosses.
void stamp(Texture& texture, cv::Point2f centre, cv::Size2f radii, float angle, const cv::Scalar& colour) {
    constexpr int fractionBits = 4;
    const cv::Point2f along = turned({1, 0}, angle);
    const cv::Point2f across(-along.y, along.x);
    static const std::array<cv::Point2f, 6> outline{{{1, 0}, {.5f, 1}, {-.4f, .9f}, {-1, 0}, {-.5f, -1}, {.4f, -.9f}}};
    const cv::Rect bounds = grown({cv::Point(centre), cv::Size(1, 1)}, cvCeil(radii.width + radii.height));
    for (const int down : {-texture.rows, 0, texture.rows})
        for (const int right : {-texture.cols, 0, texture.cols}) {
            const cv::Point shift(right, down);
            if (((bounds + shift) & cv::Rect({}, texture.size())).empty())
                continue;
            std::array<cv::Point, outline.size()> corners;
            std::ranges::transform(outline, corners.begin(), [&](cv::Point2f corner) -> cv::Point {
                return (centre + cv::Point2f(shift) + along * corner.x * radii.width +
                        across * corner.y * radii.height) *
                       (1 << fractionBits);
            });
            cv::fillConvexPoly(texture, corners, colour, cv::LINE_8, fractionBits);
        }
}

} // namespace

Texture asphaltTexture(int side, float relief, cv::RNG random) {
    // Traffic has worn the tops flat, and left the pits between the stones.
    cv::Mat1f height = 0.75 * grain(side, 1.2, random);
    height += 0.55 * grain(side, 2.2, random);
    const cv::Mat1f worn = cv::min(height, 0.5);
    const cv::Mat1f pits = cv::min(height + 1, 0);
    const cv::Mat1f stones = cv::max(grain(side, 1.4, random) - 1.4, 0);
    const cv::Mat1f clumps = 1.8 * grain(side, 5, random);
    const cv::Mat1f sand = grain(side, 0.7, random);
    const cv::Mat1f warmth = 1.1 * grain(side, 2.5, random);
    const cv::Mat1f level =
        neutralLevel + relief * (13 * sunOn(worn) + 2 * worn + 14 * pits + 26 * stones + clumps) + 4.5 * sand;
    cv::Mat4f channels;
    cv::merge(std::vector<cv::Mat>{level + warmth, level, level - warmth, neutralLevel + 42 * height}, channels);
    return channels;
}

Texture gravelTexture(cv::RNG random) {
    constexpr int side = 613;
    constexpr int stoneCount = 11000;
    Texture texture = asphaltTexture(side, 0.7f, random.next());
    cv::multiply(texture, cv::Scalar(1, 0.97, 0.92, 0.6), texture);
    for (int stone = 0; stone < stoneCount; ++stone) {
        const cv::Point2f centre = anywhereOn(texture, random);
        const float size = 1.5f + 7 * std::pow(random.uniform(0.f, 1.f), 7.f);
        const cv::Size2f radii(size, size * random.uniform(0.55f, 0.9f));
        const float angle = random.uniform(0.f, fullTurn);
        const float level = random.uniform(100.f, 162.f);
        const float warmth = random.uniform(-0.07f, 0.05f);
        const float height = random.uniform(0.4f, 1.f);
        stamp(texture, centre + sunlight * size * 0.45f, radii, angle, shade(78, -0.04f, height));
        stamp(texture, centre, radii, angle, shade(level, warmth, height));
        stamp(texture, centre - sunlight * size * 0.25f, radii * 0.5f, angle, shade(level * 1.1f, warmth, height));
    }
    return blurredAround(texture, opticalBlur);
}

Texture grassTexture(cv::RNG random) {
    constexpr int side = 769;
    constexpr int tuftCount = 3000;
    constexpr int bladesPerTuft = 16;
    Texture texture(side, side, cv::Vec4b(70, 68, 70, 20));
    for (int tuft = 0; tuft < tuftCount; ++tuft) {
        const cv::Point2f root = anywhereOn(texture, random);
        const float height = static_cast<float>(tuft) / tuftCount;
        const float dryness = std::pow(random.uniform(0.f, 1.f), 5.f);
        const float vigour = random.uniform(0.7f, 1.3f);
        for (int blade = 0; blade < bladesPerTuft; ++blade) {
            const float angle = random.uniform(0.f, fullTurn);
            const cv::Point2f lean = turned({1, 0}, angle);
            const float reach = vigour * random.uniform(4.f, 12.f);
            const float level = (80 + 64 * height) * (1 - 0.16f * lean.dot(sunlight)) * random.uniform(0.78f, 1.25f);
            const cv::Scalar colour(level * (0.95f + 0.35f * dryness), level * (1 + 0.08f * dryness),
                                    level * (0.92f + 0.5f * dryness), 255 * height);
            stamp(texture, root + lean * reach + jitter(random, 6), {reach, 0.3f}, angle, colour);
        }
    }
    return blurredAround(texture, opticalBlur);
}

Texture leafTexture(cv::RNG random) {
    constexpr int side = 677;
    constexpr int sprigCount = 1050;
    constexpr int leavesPerSprig = 11;
    Texture texture(side, side, cv::Vec4b(42, 48, 62, 0));
    for (int sprig = 0; sprig < sprigCount; ++sprig) {
        const cv::Point2f twig = anywhereOn(texture, random);
        const float height = static_cast<float>(sprig) / sprigCount;
        for (int leaf = 0; leaf < leavesPerSprig; ++leaf) {
            const float angle = random.uniform(0.f, fullTurn);
            const cv::Point2f lean = turned({1, 0}, angle);
            const cv::Point2f centre = twig + lean * random.uniform(4.f, 21.f);
            const cv::Size2f radii = cv::Size2f(6.5f, 2.8f) * random.uniform(0.6f, 1.25f);
            const float level = (70 + 95 * height) * (1 - 0.2f * lean.dot(sunlight)) * random.uniform(0.8f, 1.25f);
            stamp(texture, centre + sunlight * 2, radii, angle, shade(level * 0.5f, -0.12f, height));
            stamp(texture, centre, radii, angle, shade(level, random.uniform(-0.07f, 0.07f), height));
        }
    }
    return blurredAround(texture, 1.5 * opticalBlur);
}

Texture treadTexture(cv::RNG random) {
    constexpr int side = 139;
    constexpr int studsPerSide = 6;
    cv::Mat1f height = cv::Mat1f::zeros(side, side);
    for (int row = 0; row < studsPerSide; ++row)
        for (int column = 0; column < studsPerSide; ++column)
            height(cv::Rect(column * side / studsPerSide, row * side / studsPerSide, 13, 13)) = 1;
    height = blurredAround(height, 1.3);
    const cv::Mat1f level = neutralLevel + 16 * height + 38 * sunOn(height) + 5 * grain(side, 1, random);
    cv::Mat4f channels;
    cv::merge(std::vector<cv::Mat>{level, level, level, level}, channels);
    return channels;
}

Texture repeatedOver(const Texture& texture, cv::Rect area) {
    const cv::Point start = wrappedInto(texture, area.tl());
    Texture repeated(area.size());
    for (const cv::Rect part : TileGrid{texture.cols, texture.rows}.split({start, area.size()}))
        texture(cv::Rect(wrappedInto(texture, part.tl()), part.size())).copyTo(repeated(part - start));
    return repeated;
}

float heightAt(const Texture& texture, cv::Point pixel) {
    return texture(wrappedInto(texture, pixel))[3];
}

} // namespace fissura::synthetic
