#include "core/measure/dark_path.h"

#include "core/measure/profile.h"

#include <opencv2/imgproc.hpp>

#include <queue>

namespace fissura {

namespace {

/// A larger image is shrunk to about this for the search.
constexpr double searchPixels = 1e6;
constexpr float narrowestMask = 3;
constexpr float widestReach = 32;

/// A step costs less the darker it is than the pavement around it, so a shadow costs as much as sunlight.
cv::Mat1f stepCosts(const cv::Mat1b& grey) {
    cv::Mat1f fine, surroundings, costs;
    grey.convertTo(fine, CV_32F, 1, 8);
    cv::blur(fine, surroundings, {71, 71});
    cv::GaussianBlur(fine, fine, {}, 1.2);
    cv::pow(fine / surroundings, 6, costs);
    return cv::min(costs, 1.5) + 0.02;
}

/// Dijkstra's search over the pixels. It starts from `to`, so that following it back leads there.
std::vector<cv::Point> cheapestWay(const cv::Mat1f& costs, cv::Point from, cv::Point to) {
    cv::Mat1f totals(costs.size(), std::numeric_limits<float>::max());
    cv::Mat_<cv::Point> next(costs.size());
    using Entry = std::tuple<float, int, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    queue.emplace(totals(to) = 0, to.x, to.y);
    while (true) {
        const auto [total, x, y] = queue.top();
        queue.pop();
        if (cv::Point(x, y) == from)
            break;
        if (total > totals(y, x))
            continue;
        for (int row = std::max(y - 1, 0); row <= std::min(y + 1, costs.rows - 1); ++row)
            for (int column = std::max(x - 1, 0); column <= std::min(x + 1, costs.cols - 1); ++column)
                if (const float reached = total + costs(row, column) * (row != y && column != x ? 1.414F : 1);
                    reached < totals(row, column)) {
                    next(row, column) = {x, y};
                    queue.emplace(totals(row, column) = reached, column, row);
                }
    }
    std::vector way{from};
    while (way.back() != to)
        way.push_back(next(way.back()));
    return way;
}

float medianOf(std::vector<float> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// The median of each value with its neighbours.
std::vector<float> steadied(const std::vector<float>& values) {
    constexpr std::size_t radius = 4;
    std::vector<float> result;
    for (std::size_t i = 0; i < values.size(); ++i)
        result.push_back(medianOf(
            {values.data() + i - std::min(i, radius), values.data() + std::min(values.size(), i + radius + 1)}));
    return result;
}

/// Centres the line on the dark band within `reach`, and gives it that band's widths. Returns their median.
float fitTo(const cv::Mat1b& grey, Centreline& line, float reach) {
    constexpr std::size_t radius = 3;
    std::vector<float> widths, offsets;
    std::vector<cv::Point2f> normals;
    for (std::size_t i = 0; i < line.size(); ++i) {
        cv::Point2f direction =
            line[std::min(i + radius, line.size() - 1)].position - line[i - std::min(i, radius)].position;
        direction /= std::max(cv::norm(direction), 1e-3);
        const CrossSection section = crossSection(grey, line[i].position, direction, reach).value_or(CrossSection());
        // A band that the way does not run in is something else.
        const bool onBand = std::abs(section.offset) <= section.width / 2 + 1;
        widths.push_back(onBand ? section.width : 0);
        offsets.push_back(onBand ? section.offset : 0);
        normals.emplace_back(-direction.y, direction.x);
    }
    widths = steadied(widths);
    offsets = steadied(offsets);
    for (std::size_t i = 0; i < line.size(); ++i)
        line[i] = {line[i].position + normals[i] * offsets[i], widths[i], std::max(widths[i], narrowestMask)};
    return medianOf(widths);
}

} // namespace

Centreline darkPath(const cv::Mat1b& grey, cv::Point from, cv::Point to) {
    const int shrink = cvCeil(std::sqrt(static_cast<double>(grey.total()) / searchPixels));
    cv::Mat1b small;
    cv::resize(grey, small, {(grey.cols + shrink - 1) / shrink, (grey.rows + shrink - 1) / shrink}, 0, 0,
               cv::INTER_AREA);
    const auto way = cheapestWay(stepCosts(small), {from.x / shrink, from.y / shrink}, {to.x / shrink, to.y / shrink});

    Centreline line;
    const std::size_t step = shrink == 1 ? 3 : 1;
    for (std::size_t i = 0; i < way.size() + step - 1; i += step)
        line.push_back(
            {(cv::Point2f(way[std::min(i, way.size() - 1)]) + cv::Point2f(0.5, 0.5)) * shrink - cv::Point2f(0.5, 0.5)});
    // A wide search finds how wide the crack is, and a narrow one is then less easily misled.
    Centreline probe = line;
    const float usualWidth = fitTo(grey, probe, widestReach);
    fitTo(grey, line = usualWidth > 8 ? probe : line, 0.75F * usualWidth + 4);
    return line;
}

} // namespace fissura
