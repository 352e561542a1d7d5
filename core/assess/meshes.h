#pragma once

#include "core/assess/finding.h"

#include <span>

namespace fissura {

/// Several closed cells of cracks that adjoin each other.
struct Mesh {
    Points outline;
    /// The median, in square metres.
    double cellArea = 0;

    std::string type() const { return cellArea < 0.1 ? "alligator" : "block"; }
};

std::vector<Mesh> meshesOf(std::span<const Finding* const> cracks, double gsdMm);

} // namespace fissura
