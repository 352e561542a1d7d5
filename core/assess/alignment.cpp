#include "core/assess/alignment.h"

#include <boost/geometry/algorithms/distance.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/geometries/segment.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>

namespace fissura {

namespace geometry = boost::geometry;

struct Alignment::Index {
    using Point = geometry::model::point<double, 2, geometry::cs::cartesian>;
    using Entry = std::pair<geometry::model::segment<Point>, std::size_t>;

    geometry::index::rtree<Entry, geometry::index::linear<8>> tree;
};

Alignment::Alignment(const std::vector<Points>& centrelines, double startChainage) : start_(startChainage) {
    std::vector<Index::Entry> entries;
    for (const Points& line : centrelines)
        for (std::size_t i = 1; i < line.size(); ++i)
            if (const Step step{line[i - 1], line[i], end()}; step.length() > 0) {
                entries.push_back({{{step.from.x, step.from.y}, {step.to.x, step.to.y}}, steps_.size()});
                steps_.push_back(step);
            }
    index_ = std::make_shared<const Index>(decltype(Index::tree)(entries));
}

Alignment::Foot Alignment::footOf(cv::Point2d point) const {
    Index::Entry nearest;
    index_->tree.query(geometry::index::nearest(Index::Point(point.x, point.y), 1), &nearest);
    const Step& step = steps_[nearest.second];
    const cv::Point2d direction = (step.to - step.from) / step.length();
    double along = direction.dot(point - step.from);
    if (&step != &steps_.front())
        along = std::max(along, 0.0);
    if (&step != &steps_.back())
        along = std::min(along, step.length());
    const cv::Point2d aside = point - step.from - direction * along;
    return {{step.chainage + along, std::copysign(cv::norm(aside), aside.cross(direction))}, direction};
}

std::vector<Points> Alignment::between(double from, double to) const {
    std::vector<Points> lines;
    const auto after = std::ranges::upper_bound(steps_, from, {}, &Step::chainage);
    for (auto step = after - (after != steps_.begin() ? 1 : 0); step != steps_.end() && step->chainage < to; ++step) {
        if (lines.empty() || step[-1].to != step->from)
            lines.push_back({step->at(std::max(from, step->chainage))});
        lines.back().push_back(step->at(std::min(to, step->chainage + step->length())));
    }
    return lines;
}

} // namespace fissura
