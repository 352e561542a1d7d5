#include "core/measure/skeleton.h"

#include "core/measure/profile.h"
#include "core/measure/thinning.h"

#include <opencv2/core.hpp>

#include <cstring>

namespace fissura {

namespace {

/// The width is measured at every so many pixels along a crack.
constexpr int profileSpacing = 4;

/// The distance transform, at one pixel.
int clearanceSquared(const cv::Mat1b& mask, cv::Point pixel, int limit) {
    int best = limit * limit;
    for (int ring = 1; ring * ring < best; ++ring)
        for (int along = 0; along <= ring && ring * ring + along * along < best; ++along)
            for (const int a : {-ring, ring})
                for (const int b : {-along, along})
                    if (mask(pixel.y + a, pixel.x + b) == 0 || mask(pixel.y + b, pixel.x + a) == 0)
                        best = ring * ring + along * along;
    return best;
}

/// The main axis of the skeleton around a pixel.
cv::Point2f directionAt(const cv::Mat1b& skeleton, cv::Point pixel, int radius) {
    int xx = 0, yy = 0, xy = 0;
    for (int y = -radius; y <= radius; ++y) {
        const std::uint8_t* row = &skeleton(pixel.y + y, pixel.x);
        for (int x = -radius; x <= radius; ++x) {
            xx += row[x] * x * x;
            yy += row[x] * y * y;
            xy += row[x] * x * y;
        }
    }
    const float angle = std::atan2(static_cast<float>(2 * xy), static_cast<float>(xx - yy)) / 2;
    return {std::cos(angle), std::sin(angle)};
}

void measureWidth(SkeletonPoint& point, cv::Point pixel, const cv::Mat1b& skeleton, const cv::Mat1b& grey) {
    if (grey.empty() || (point.x % profileSpacing != 0 && point.y % profileSpacing != 0))
        return;
    const float clearance = point.clearance();
    const cv::Point2f direction = directionAt(skeleton, pixel, std::clamp(cvRound(clearance), 5, 16));
    if ((std::abs(direction.x) > std::abs(direction.y) ? point.x : point.y) % profileSpacing != 0)
        return;
    if (const auto section = crossSection(grey, pixel, direction, 1.15F * clearance + 1.5F)) {
        point.width = cv::saturate_cast<std::uint16_t>(section->width * SkeletonPoint::widthUnits);
        point.flags |= section->sharp ? SkeletonPoint::sharp : 0;
    }
}

std::uint8_t marksIn(const cv::Mat1b& marks, cv::Rect area) {
    std::uint8_t all = 0;
    for (int y = area.y; y < area.br().y; ++y)
        for (const std::uint8_t each : std::span(&marks(y, area.x), area.width))
            all |= each;
    return all;
}

} // namespace

Packed SkeletonTile::packed() const {
    if (points.empty() && reach == leastReach)
        return {};
    std::vector<std::uint8_t> bytes(1 + points.size() * sizeof(SkeletonPoint));
    bytes[0] = static_cast<std::uint8_t>(reach / leastReach);
    std::ranges::copy(std::as_bytes(std::span(points)), std::as_writable_bytes(std::span(bytes)).begin() + 1);
    return pack(bytes);
}

SkeletonTile SkeletonTile::unpacked(const Packed& packed) {
    const auto bytes = unpack(packed, 1 + sizeof(SkeletonPoint) * maskGrid.width * maskGrid.height);
    if (bytes.empty())
        return {};
    SkeletonTile tile{bytes[0] * leastReach, std::vector<SkeletonPoint>((bytes.size() - 1) / sizeof(SkeletonPoint))};
    const auto target = std::as_writable_bytes(std::span(tile.points));
    std::ranges::copy(std::as_bytes(std::span(bytes)).subspan(1, target.size()), target.begin());
    const auto isTooWide = [&](const SkeletonPoint& point) {
        return 4 * point.clearance() > 3 * static_cast<float>(tile.reach);
    };
    const auto rowByRow = [](const SkeletonPoint& point) { return std::pair(point.y, point.x); };
    if (tile.reach < leastReach || tile.reach > greatestReach || std::ranges::any_of(tile.points, isTooWide) ||
        std::ranges::adjacent_find(tile.points, std::ranges::greater_equal(), rowByRow) != tile.points.end())
        throw std::runtime_error("a stored mask tile is damaged");
    return tile;
}

SkeletonTile skeletonOf(LayeredMask& mask, const GreySource& greySource, TileKey key) {
    const cv::Rect area = maskGrid.areaOf(key);
    if (mask.isBlank(key) || !cv::hasNonZero(mask.effective(area)))
        return {};

    // A window's edge bends the skeleton as far in as the crack is wide, so wide cracks need wide windows.
    SkeletonTile tile;
    cv::Mat1b effective;
    Thinned thinned;
    for (const int reach : {SkeletonTile::leastReach, 96, SkeletonTile::greatestReach}) {
        tile.reach = reach;
        effective = mask.effective(grown(area, reach));
        thinned = thin(effective, reach / 2);
        if (thinned.complete)
            break;
    }

    const cv::Rect window = grown(area, tile.reach);
    const cv::Rect core = area - window.tl();
    const cv::Mat1b grey = greySource(window);
    for (const cv::Point pixel : thinned.pixels) {
        if (!core.contains(pixel))
            continue;
        SkeletonPoint point{.x = static_cast<std::uint8_t>(pixel.x - core.x),
                            .y = static_cast<std::uint8_t>(pixel.y - core.y),
                            .clearanceSquared =
                                static_cast<std::uint16_t>(clearanceSquared(effective, pixel, tile.reach * 3 / 4))};
        measureWidth(point, pixel, thinned.image, grey);
        tile.points.push_back(point);
    }
    return tile;
}

void stampLayers(SkeletonTile& tile, LayeredMask& mask, TileKey key) {
    if (tile.points.empty())
        return;
    const cv::Mat1b confidence = mask.confidence.tile(key);
    const cv::Mat1b marks = mask.marks.read(grown(maskGrid.areaOf(key), tile.reach));
    for (SkeletonPoint& point : tile.points) {
        point.confidence = confidence.empty() ? std::uint8_t{} : confidence(point.y, point.x);
        point.flags &= SkeletonPoint::sharp;
        if (marks.empty())
            continue;
        // Where the model has widened a marked crack, the skeleton can run beside the marks.
        const cv::Point pixel(point.x + tile.reach, point.y + tile.reach);
        point.flags |= marksIn(marks, around(pixel, cvFloor(0.7F * point.clearance()))) & mark::in;
        if ((marksIn(marks, around(pixel, cvCeil(point.clearance()) + 3)) & mark::out) != 0)
            point.flags |= SkeletonPoint::nearForcedOut;
    }
}

} // namespace fissura
