#pragma once

#include "core/assess/layout.h"

namespace fissura {

/// Types, rates and places one image's findings. Threads may share it.
struct Assessor {
    std::shared_ptr<const Layout> layout;
    /// Nothing for an image that is not on the map.
    std::optional<Placement> placement;
    Scale scale;
    /// Anticlockwise from the image's horizontal, in degrees. A centreline outranks it.
    std::optional<double> roadDirection;
    /// The part of the image whose findings count, and the part of that which detection has seen.
    Region counted, seen;

    /// All but the length of an area's cracks.
    Assessment assess(const Finding& finding, FindingId partOf = 0) const;

    /// The length of each step of a crack that counts, in pixels, with the middle of the step.
    void forEachCountedStep(const Finding& crack, const Assessment& assessment,
                            const std::function<void(cv::Point2d, double)>& take) const;

    std::optional<double> squareMetresOf(const Region& region) const;

private:
    std::string typeOf(const Finding& finding) const;
    std::string directionOf(const Centreline& line) const;
    Severity severityOf(const Finding& finding, const std::string& type) const;
    /// For each step, whether it is part of a saw cut in concrete.
    std::vector<bool> jointSteps(const Finding& crack) const;
};

} // namespace fissura
