#include "core/measure/smoothing.h"

#include "core/measure/linking.h"

#include <boost/container/small_vector.hpp>

#include <optional>

namespace fissura {

namespace {

using Steps = std::span<const Strand::Step>;

constexpr std::size_t vertexSpacing = 4;

float maskWidthOf(const Strand::Step& step) {
    return 2 * step.point.clearance() - 1;
}

/// A triangular average, which narrows towards the ends so that they stay put.
cv::Point2f smoothedAt(Steps steps, std::size_t index, std::size_t radius) {
    radius = std::min({radius, index, steps.size() - 1 - index});
    cv::Point2f offset;
    for (std::size_t i = 1; i <= radius; ++i)
        offset += ((steps[index - i].position - steps[index].position) +
                   (steps[index + i].position - steps[index].position)) *
                  static_cast<float>(radius + 1 - i);
    return steps[index].position + offset / static_cast<float>((radius + 1) * (radius + 1));
}

/// The median of the profiles nearby, which passes over stones, junctions and other single misreadings.
std::optional<float> widthAt(Steps steps, std::size_t index, std::size_t radius) {
    boost::container::small_vector<std::uint16_t, 32> widths;
    for (std::size_t i = index - std::min(index, radius); i < std::min(steps.size(), index + radius + 1); ++i)
        if (steps[i].point.width > 0)
            widths.push_back(steps[i].point.width);
    if (widths.empty())
        return {};
    std::ranges::sort(widths);
    return static_cast<float>(widths[widths.size() / 2] + widths[(widths.size() - 1) / 2]) / 2 /
           SkeletonPoint::widthUnits;
}

/// Thinning stops half a width short of the image's edge, where the crack does not.
void extendToEdge(Vertex& end, cv::Point2f heading, cv::Size imageSize) {
    const auto distanceToEdge = [](float position, float speed, int size) {
        const float edge = speed > 0 ? static_cast<float>(size) - 0.5F : -0.5F;
        return std::abs(speed) < 0.5F ? std::numeric_limits<float>::max() : (edge - position) / speed;
    };
    const float distance = std::min(distanceToEdge(end.position.x, heading.x, imageSize.width),
                                    distanceToEdge(end.position.y, heading.y, imageSize.height));
    if (distance <= end.maskWidth + 2)
        end.position += heading * distance;
}

} // namespace

Crack crackFrom(const Strand& strand, cv::Size imageSize) {
    const Steps steps = strand.steps;
    Crack crack{.madeByHand = isMadeByHand(strand)};
    float seen = 0, profiles = 0, sharpProfiles = 0, meanMaskWidth = 0;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const Strand::Step& step = steps[i];
        if (step.bridged)
            continue;
        if (seen++ == 0 || i <= steps.size() / 2)
            crack.anchor = step.position;
        crack.maskWidthMax = std::max(crack.maskWidthMax, maskWidthOf(step));
        meanMaskWidth += (maskWidthOf(step) - meanMaskWidth) / seen;
        crack.confidence += (static_cast<float>(step.point.confidence) / 255 - crack.confidence) / seen;
        profiles += step.point.width > 0 ? 1 : 0;
        sharpProfiles += step.point.width > 0 && (step.point.flags & SkeletonPoint::sharp) != 0 ? 1 : 0;
    }

    const auto radius = static_cast<std::size_t>(5 + meanMaskWidth / 2);
    const std::size_t segments = std::max<std::size_t>(1, steps.size() / vertexSpacing);
    const std::optional<float> usualWidth = widthAt(steps, 0, steps.size());
    for (std::size_t vertex = 0; vertex <= segments; ++vertex) {
        const std::size_t i = vertex * (steps.size() - 1) / segments;
        const float maskWidth = maskWidthOf(steps[i]);
        const float width = widthAt(steps, i, radius + 5).value_or(std::min(usualWidth.value_or(maskWidth), maskWidth));
        crack.centreline.push_back({smoothedAt(steps, i, radius), width, maskWidth});
    }
    if (strand.open[0])
        extendToEdge(crack.centreline.front(), strand.heading(0), imageSize);
    if (strand.open[1])
        extendToEdge(crack.centreline.back(), strand.heading(1), imageSize);

    // About a fifth of the steps have a profile where the image shows the crack all along.
    crack.widthResolved = profiles > seen / 12 && sharpProfiles > profiles / 2 &&
                          extentOf(crack.centreline).meanWidth >= narrowestResolved;
    return crack;
}

} // namespace fissura
