#include "core/assess/layout.h"

namespace fissura {

namespace {

/// ASTM D6433's sample unit, in square metres.
constexpr double sampleUnit = 225;
/// How wide sections reach, in metres, where nothing says how wide the road is.
constexpr double widestRoad = 60;
constexpr double mostSections = 20'000;

std::vector<Points> onPlane(std::vector<Points> lines, const Plane& plane) {
    for (Points& line : lines)
        line = mapped(std::move(line), std::bind_front(&Plane::fromSite, plane));
    return lines;
}

Region bandAlong(const std::vector<Points>& lines, double width) {
    Region band;
    for (const Points& line : lines)
        band = band | Region::along(line, width);
    return band;
}

std::vector<Section> sectionsAlong(const Alignment& alignment, const Region& road, const Plan& plan) {
    const double whole = alignment.end() - alignment.start();
    const double usual = road.empty() ? 30 : std::max(5.0, 5 * std::round(sampleUnit * whole / road.area() / 5));
    const double length = std::max(plan.sectionLength > 0 ? plan.sectionLength : usual, whole / mostSections);
    const bool byWidth = plan.outline.empty() && plan.width > 0;
    std::vector<Section> sections;
    for (double from = alignment.start(); from < alignment.end();) {
        // Sections end at round chainages, and a sliver joins its neighbour.
        double to = length * std::ceil(from / length + 0.25);
        if (to > alignment.end() - length / 4)
            to = alignment.end();
        Region region = bandAlong(alignment.between(from, to), byWidth ? plan.width : widestRoad);
        if (!sections.empty())
            region = region - sections.back().region;
        if (!plan.outline.empty())
            region = region & road;
        sections.push_back({std::to_string(sections.size() + 1),
                            region,
                            {{from, to}},
                            road.empty() ? std::nullopt : std::optional(region.area())});
        from = to;
    }
    return sections;
}

} // namespace

Layout::Layout(Plan sitePlan, const Plane& sitePlane)
    : plan(std::move(sitePlan)), plane(sitePlane), alignment(onPlane(plan.centrelines, plane), plan.startChainage),
      road(plan.outline.mapped(std::bind_front(&Plane::fromSite, plane))) {
    if (road.empty() && plan.width > 0)
        road = bandAlong(onPlane(plan.centrelines, plane), plan.width);
    for (const auto& [name, outline] : plan.sections) {
        const Region region = outline.mapped(std::bind_front(&Plane::fromSite, plane));
        sections.push_back({name, region, {}, region.area()});
    }
    if (sections.empty() && !alignment.empty())
        sections = sectionsAlong(alignment, road, plan);
    else if (sections.empty() && !road.empty())
        sections.push_back({"1", road, {}, road.area()});
}

} // namespace fissura
