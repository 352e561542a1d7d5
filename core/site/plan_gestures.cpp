#include "core/site/plan_gestures.h"

namespace fissura {

namespace {

PointMap toSite(const Site& site, const ImageEntry& image) {
    if (!site.places().contains(image.id))
        throw FileError(
            image.file,
            "it has no place on the map for a road to lie on. Draw the road's direction, and exclude what is not road");
    return [&](cv::Point2d pixel) {
        return site.layout()->plane.toSite(site.places().at(image.id).placement.toPlane(pixel));
    };
}

} // namespace

Edit revisePlan(Project& project, const ImageEntry& image, const std::function<void(Plan&, const Site&)>& revise) {
    const Site site(project);
    Plan plan = site.layout()->plan;
    revise(plan, site);
    return {.image = image.id, .plan = plan};
}

Edit drawCentreline(Project& project, const ImageEntry& image, const Points& line, bool extends) {
    if (!Site(project).places().contains(image.id))
        return {.image = image.id, .roadDirection = orientationOf({{line.front()}, {line.back()}})};
    return revisePlan(project, image, [&](Plan& plan, const Site& site) {
        const Points placed = mapped(line, toSite(site, image));
        if (extends && !plan.centrelines.empty())
            plan.centrelines.back().insert(plan.centrelines.back().end(), placed.begin(), placed.end());
        else if (placed.size() >= 2)
            plan.centrelines = {placed};
    });
}

Edit drawRoadOutline(Project& project, const ImageEntry& image, const Points& outline, bool extends) {
    return revisePlan(project, image, [&](Plan& plan, const Site& site) {
        plan.outline = (extends ? plan.outline : Region()) | Region::inside(outline).mapped(toSite(site, image));
    });
}

} // namespace fissura
