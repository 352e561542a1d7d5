#pragma once

#include "core/assess/alignment.h"
#include "core/assess/plan.h"
#include "core/geo/plane.h"

namespace fissura {

/// A part of the site that is rated as a whole.
struct Section {
    std::string name;
    /// On the plane.
    Region region;
    /// Its chainages, if it lies along the road.
    std::optional<std::pair<double, double>> stretch;
    /// In square metres. It is unknown along a road that has no edge.
    std::optional<double> area;
};

/// A plan, laid out on the plane.
struct Layout {
    Layout(Plan sitePlan, const Plane& sitePlane);

    Plan plan;
    Plane plane;
    Alignment alignment;
    /// Empty if the road has no edge.
    Region road;
    std::vector<Section> sections;
};

} // namespace fissura
