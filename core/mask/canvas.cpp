#include "core/mask/canvas.h"

#include <opencv2/imgproc.hpp>

#include <ranges>

namespace fissura {

cv::Rect Capsule::bounds() const {
    return around(from, cvCeil(radius) + 1) | around(to, cvCeil(radius) + 1);
}

void Canvas::add(const Capsule& capsule) {
    // A long diagonal is cut up, or its bounds would take in every tile beside it.
    const int parts = 1 + static_cast<int>(cv::norm(capsule.to - capsule.from)) / maskGrid.width;
    const cv::Point2f step = (capsule.to - capsule.from) / parts;
    for (int i = 0; i < parts; ++i) {
        const Capsule part{capsule.from + step * i, capsule.from + step * (i + 1), capsule.radius};
        for (const TileKey key : maskGrid.keysIn(part.bounds() & bounds_))
            capsules_[key].push_back(part);
    }
}

std::vector<TileKey> Canvas::tiles() const {
    const auto keys = std::views::keys(capsules_);
    return {keys.begin(), keys.end()};
}

cv::Mat1b Canvas::draw(TileKey key) const {
    const cv::Rect area = maskGrid.areaOf(key);
    cv::Mat1b tile = cv::Mat1b::zeros(area.size());
    const auto found = capsules_.find(key);
    if (found == capsules_.end())
        return tile;
    for (const Capsule& capsule : found->second) {
        const cv::Point2f axis = capsule.to - capsule.from;
        const cv::Point2f projector = axis / std::max(axis.dot(axis), 1e-6F);
        const cv::Rect part = capsule.bounds() & area & bounds_;
        for (int y = part.y; y < part.br().y; ++y)
            for (int x = part.x; x < part.br().x; ++x) {
                const cv::Point2f offset = cv::Point2f(cv::Point(x, y)) - capsule.from;
                const cv::Point2f aside = offset - axis * std::clamp(offset.dot(projector), 0.F, 1.F);
                if (aside.dot(aside) <= capsule.radius * capsule.radius)
                    tile(y - area.y, x - area.x) = 255;
            }
    }
    return tile;
}

SparseMask Canvas::filled(std::uint8_t value) const {
    SparseMask mask;
    for (const TileKey key : tiles())
        mask[key] = packTile(draw(key) & value);
    return mask;
}

SparseMask filledPolygon(const std::vector<cv::Point>& outline, cv::Size imageSize, std::uint8_t value) {
    SparseMask mask;
    const cv::Rect bounds({}, imageSize);
    for (const TileKey key : maskGrid.keysIn(cv::boundingRect(outline) & bounds)) {
        const cv::Rect area = maskGrid.areaOf(key) & bounds;
        cv::Mat1b tile = cv::Mat1b::zeros(area.size());
        cv::fillPoly(tile, std::vector<std::vector<cv::Point>>{outline}, value, cv::LINE_8, 0, -area.tl());
        mask[key] = packTile(tile);
    }
    return mask;
}

} // namespace fissura
