#include "core/detect/box_grid.h"

#include "core/detect/preprocessing.h"

#include <opencv2/imgproc.hpp>

namespace fissura {

namespace {

/// That of the detector's training data.
constexpr double workingGsdMm = 10;
/// The paper's, at the working resolution.
constexpr int longestSide = 1333;
constexpr int surroundings = 96;

int pieceSideFor(cv::Size imageSize, Scale scale) {
    const double factor = scale.isKnown()
                              ? scale.gsdMm / workingGsdMm
                              : static_cast<double>(longestSide) / std::max(imageSize.width, imageSize.height);
    return std::clamp(cvFloor(networkGrid.width * factor), 1, networkGrid.width);
}

} // namespace

BoxGrid::BoxGrid(cv::Size imageSize, Scale scale)
    : bounds_({}, imageSize), pieceSide_(pieceSideFor(imageSize, scale)), cellTiles_(networkGrid.width / pieceSide_) {
    if (const cv::Rect whole = shrunk(bounds_); std::max(whole.width, whole.height) <= longestSide)
        cellTiles_ = std::max(imageSize.width, imageSize.height) / networkGrid.width + 1;
}

cv::Rect BoxGrid::shrunk(cv::Rect area) const {
    const auto map = [&](cv::Point point) {
        const double factor = static_cast<double>(pieceSide_) / networkGrid.width;
        return cv::Point(cvCeil(point.x * factor), cvCeil(point.y * factor));
    };
    return {map(area.tl()), map(area.br())};
}

cv::Rect BoxGrid::areaOf(TileKey cell) const {
    const cv::Rect first = networkGrid.areaOf(cell);
    return cv::Rect(first.tl(), first.size() * cellTiles_) & bounds_;
}

cv::Rect BoxGrid::windowOf(TileKey cell) const {
    return grown(shrunk(areaOf(cell)), surroundings) & shrunk(bounds_);
}

std::vector<TileKey> BoxGrid::sourcesOf(TileKey cell) const {
    return TileGrid{pieceSide_, pieceSide_}.keysIn(windowOf(cell));
}

Pixels BoxGrid::shrink(const Pixels& pixels, TileKey tile) const {
    const cv::Rect area = networkGrid.areaOf(tile) & bounds_;
    const cv::Size size = shrunk(area).size();
    Pixels piece{area};
    cv::resize(pixels.rgb(area - pixels.area.tl()), piece.rgb, size, 0, 0, cv::INTER_AREA);
    if (!pixels.valid.empty())
        cv::resize(pixels.valid(area - pixels.area.tl()), piece.valid, size, 0, 0, cv::INTER_AREA);
    return piece;
}

std::vector<Box> BoxGrid::detect(const Detector& detector, TileKey cell, const std::vector<Pixels>& pieces) const {
    const cv::Rect window = windowOf(cell);
    cv::Mat3b rgb(window.size());
    cv::Mat1b valid = cv::Mat1b::zeros(window.size());
    for (const Pixels& piece : pieces) {
        const cv::Rect place = shrunk(piece.area), part = place & window;
        piece.rgb(part - place.tl()).copyTo(rgb(part - window.tl()));
        if (piece.valid.empty())
            valid(part - window.tl()) = 255;
        else
            cv::compare(piece.valid(part - place.tl()), 255, valid(part - window.tl()), cv::CMP_EQ);
    }
    const cv::Rect own = shrunk(areaOf(cell)) - window.tl();
    if (!cv::hasNonZero(valid(own)))
        return {};
    if (const cv::Mat1b invalid = ~valid; cv::hasNonZero(invalid))
        rgb.setTo(cv::mean(rgb, valid), invalid);

    const cv::Mat3b input = Preprocessing(detector.preprocessing())(rgb);
    const float factor = static_cast<float>(networkGrid.width) / static_cast<float>(pieceSide_);
    const cv::Point2f origin = cv::Point2f(window.tl()) * factor;
    const cv::Size2f size = bounds_.size();
    std::vector<Box> boxes;
    for (const Box& box : detector.detect({input.data, input.cols, input.rows, input.step})) {
        const cv::Rect area(cv::Point(cvFloor(box.left), cvFloor(box.top)),
                            cv::Point(cvCeil(box.right), cvCeil(box.bottom)));
        const Box placed = box.mapped(factor, factor, origin.x, origin.y).within({0, 0, size.width, size.height});
        // A box that lies much on what is not imagery has taken its edge for a defect.
        if (!(area & own).empty() && placed.area() > 0 && cv::mean(valid(area))[0] > 0.75 * 255)
            boxes.push_back(placed);
    }
    return boxes;
}

std::vector<Box> BoxGrid::detect(const Detector& detector, const Pixels& image, Scale scale) {
    const BoxGrid grid(image.area.size(), scale);
    std::vector<Box> boxes;
    for (const TileKey cell : networkGrid.keysIn(image.area))
        if (cell == grid.cellOf(cell)) {
            std::vector<Pixels> pieces;
            for (const TileKey tile : grid.sourcesOf(cell))
                pieces.push_back(grid.shrink(image, tile));
            std::ranges::copy(grid.detect(detector, cell, pieces), std::back_inserter(boxes));
        }
    return boxes;
}

} // namespace fissura
