#pragma once

#include <cstdint>
#include <vector>

namespace fissura {

/// The mean of a training's steps since the point before.
struct CurvePoint {
    std::int64_t step = 0;
    double loss = 0;
    /// On the training batches, from 0 to 1.
    double accuracy = 0;
};

using Curve = std::vector<CurvePoint>;

} // namespace fissura
