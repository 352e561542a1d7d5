#pragma once

#include "core/assess/finding.h"

namespace fissura {

/// A road's centrelines on the plane, with their chainage. Threads may share it.
class Alignment {
public:
    Alignment(const std::vector<Points>& centrelines, double startChainage);

    bool empty() const { return steps_.empty(); }
    double start() const { return start_; }
    double end() const { return empty() ? start_ : steps_.back().chainage + steps_.back().length(); }

    struct Foot {
        Station station;
        /// The unit vector along the road there.
        cv::Point2d direction;
    };

    /// Where the road comes nearest. Past an end, chainage runs straight on. It must not be empty.
    Foot footOf(cv::Point2d point) const;

    /// The lines from one chainage to another.
    std::vector<Points> between(double from, double to) const;

private:
    struct Step {
        cv::Point2d from, to;
        double chainage = 0;

        double length() const { return cv::norm(to - from); }
        cv::Point2d at(double where) const { return from + (to - from) * ((where - chainage) / length()); }
    };
    struct Index;

    double start_;
    std::vector<Step> steps_;
    std::shared_ptr<const Index> index_;
};

} // namespace fissura
