#pragma once

#include "core/measure/crack.h"
#include "core/measure/linking.h"
#include "core/measure/settled_lines.h"
#include "core/measure/skeleton_index.h"

namespace fissura {

class WorkerPool;

struct TraceOptions {
    cv::Size imageSize;
    /// Where the inspector has split cracks, and joined them.
    std::vector<cv::Point2f> cuts;
    std::vector<Join> joins;
    SettledLines settled;
    WorkerPool* helpers = nullptr;
};

/// Traces every crack that a change inside `changed` can have altered, whole, however far it runs.
/// The skeleton's pixels that they come from are left `visited`. The result does not depend on where tracing starts.
std::vector<Crack> traceCracks(SkeletonIndex& skeleton, std::span<const cv::Rect> changed, TraceOptions options);

} // namespace fissura
