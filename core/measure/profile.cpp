#include "core/measure/profile.h"

#include <algorithm>
#include <numeric>

namespace fissura {

namespace {

constexpr int samplesPerPixel = 2;
constexpr float leastContrast = 5;
/// A blurred line of no width is 1.43 times as wide as its edges.
constexpr float leastWidthOverEdge = 1.5;

float brightnessAt(const cv::Mat1b& grey, cv::Point2f point) {
    const float x = std::clamp(point.x, 0.F, static_cast<float>(grey.cols) - 1.001F);
    const float y = std::clamp(point.y, 0.F, static_cast<float>(grey.rows) - 1.001F);
    const int column = static_cast<int>(x), row = static_cast<int>(y);
    const float right = x - static_cast<float>(column), down = y - static_cast<float>(row);
    const auto inRow = [&](const std::uint8_t* pixel) {
        return static_cast<float>(pixel[0]) + right * static_cast<float>(pixel[1] - pixel[0]);
    };
    const float above = inRow(&grey(row, column));
    return above + down * (inRow(&grey(row + 1, column)) - above);
}

/// Brightness across the crack, as running sums.
class Profile {
public:
    Profile(const cv::Mat1b& grey, cv::Point2f centre, cv::Point2f direction, int halfCount)
        : sums_(2 * halfCount + 2) {
        const cv::Point2f step = cv::Point2f(-direction.y, direction.x) / samplesPerPixel;
        for (int i = 0; i <= 2 * halfCount; ++i) {
            const cv::Point2f point = centre + step * (i - halfCount);
            const float sum = brightnessAt(grey, point - direction) + brightnessAt(grey, point) +
                              brightnessAt(grey, point + direction);
            sums_[i + 1] = sums_[i] + sum / 3;
        }
    }

    float at(int index) const { return sums_[index + 1] - sums_[index]; }

    /// Includes both ends, which may come in either order.
    float mean(int from, int to) const {
        const auto [low, high] = std::minmax(from, to);
        return (sums_[high + 1] - sums_[low]) / static_cast<float>(high - low + 1);
    }

    /// How much brighter it gets across `index`, going `outward`, which is 1 or -1.
    float rise(int index, int outward, int span) const {
        return mean(index + outward, index + outward * span) - mean(index - outward, index - outward * span);
    }

private:
    std::vector<float> sums_;
};

struct Edge {
    float position;
    /// The distance over which it would rise at its steepest.
    float blur;
};

/// Each side has its own pavement level, so a stain or a shadow on one side moves neither edge.
std::optional<Edge> refine(const Profile& profile, int rough, int outward, int span, float floor) {
    const float pavement = profile.mean(rough + outward * span, rough + outward * 2 * span);
    if (pavement - floor < leastContrast)
        return {};
    const float half = (pavement + floor) / 2;
    int inside = rough;
    while (profile.at(inside) > half && std::abs(inside - rough) < span)
        inside -= outward;
    while (profile.at(inside + outward) <= half && std::abs(inside - rough) < span)
        inside += outward;
    const float slope = std::max(profile.at(inside + outward) - profile.at(inside), 0.1F);
    const float share = std::clamp((half - profile.at(inside)) / slope, 0.F, 1.F);
    return Edge{static_cast<float>(inside) + share * static_cast<float>(outward), (pavement - floor) / slope};
}

} // namespace

std::optional<CrossSection> crossSection(const cv::Mat1b& grey, cv::Point2f point, cv::Point2f direction, float reach) {
    const int search = cvCeil(reach * samplesPerPixel);
    const int span = std::max(3, search / 4);
    const int middle = search + 2 * span + 1;
    const Profile profile(grey, point, direction, middle);

    // The strongest pair of a fall and a later rise. A product keeps one strong edge from standing in for both.
    int left = 0, right = 0, bestLeft = middle - search;
    float bestScore = 0;
    for (int i = middle - search + 2; i <= middle + search; ++i) {
        if (profile.rise(i - 2, -1, span) > profile.rise(bestLeft, -1, span))
            bestLeft = i - 2;
        const float score = std::max(profile.rise(bestLeft, -1, span), 0.F) * profile.rise(i, 1, span);
        if (score > bestScore)
            std::tie(bestScore, left, right) = std::tuple(score, bestLeft, i);
    }
    if (bestScore == 0)
        return {};

    const int inset = std::min(span, (right - left) / 2);
    const float floor = profile.mean(left + inset, right - inset);
    const auto first = refine(profile, left, -1, span, floor);
    const auto second = refine(profile, right, 1, span, floor);
    if (!first || !second || second->position <= first->position)
        return {};
    const float width = second->position - first->position;
    return CrossSection{.width = width / samplesPerPixel,
                        .offset = (first->position + width / 2 - static_cast<float>(middle)) / samplesPerPixel,
                        .sharp = width > leastWidthOverEdge * std::min(first->blur, second->blur)};
}

} // namespace fissura
