#pragma once

#include "core/measure/skeleton.h"

#include <algorithm>

namespace fissura {

/// Cracks and branches shorter than this many pixels are specks and spurs.
constexpr float shortestCrack = 12;

/// An unbranched run of skeleton, in steps of about a pixel, on its way to becoming a crack.
struct Strand {
    struct Step {
        cv::Point2f position;
        SkeletonPoint point;
        /// Crosses a gap in the mask.
        bool bridged = false;
    };

    std::vector<Step> steps;
    /// Whether the first and the last step are open ends, and not at a junction or a cut.
    std::array<bool, 2> open{};

    const Step& end(int which) const { return which == 0 ? steps.front() : steps.back(); }

    void reverse() {
        std::ranges::reverse(steps);
        std::swap(open[0], open[1]);
    }

    /// Steps `from` up to `to`, open only at the ends that it shares with this strand.
    Strand part(std::size_t from, std::size_t to) const {
        return {{steps.data() + from, steps.data() + to}, {open[0] && from == 0, open[1] && to == steps.size()}};
    }

    /// The unit vector that points out of one end.
    cv::Point2f heading(int which) const {
        const auto back = std::min(steps.size() - 1, static_cast<std::size_t>(8 + 3 * end(which).point.clearance()));
        const cv::Point2f out = end(which).position - steps[which == 0 ? back : steps.size() - 1 - back].position;
        return out / std::max(cv::norm(out), 1e-3);
    }
};

} // namespace fissura
