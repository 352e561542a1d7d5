#include "app/site_options.h"

#include "core/site/plan_gestures.h"
#include "core/site/plan_import.h"
#include "ui/style/wording.h"

#include <format>

namespace fissura {

namespace {

void describeScale(const std::vector<ImageEntry>& images, const Plan& plan, Console& console) {
    const ImageEntry& coarsest =
        *std::ranges::max_element(images, {}, [](const ImageEntry& image) { return image.scale.gsdMm; });
    if (coarsest.scale.isKnown())
        console.say(Wording::resolutionOf(coarsest.scale, plan).toStdString());
    if (std::ranges::any_of(images,
                            [](const ImageEntry& image) { return image.scale.source == ScaleSource::Altitude; }))
        console.say(
            "A scale from the altitude above take-off is an estimate. --height gives the height above the road.");
    if (std::ranges::any_of(images, [](const ImageEntry& image) {
            return image.georeference && image.scale.source == ScaleSource::User && image.ownScale().isKnown() &&
                   std::abs(image.scale.gsdMm / image.ownScale().gsdMm - 1) > 0.02;
        }))
        console.say("The scale that you gave differs from the georeference. Sizes follow yours, and positions and "
                    "chainage the map.");
    const auto isOblique = [](const ImageEntry& image) { return !image.scale.isKnown() && image.camera.isOblique(); };
    if (const auto first = std::ranges::find_if(images, isOblique); first != images.end()) {
        const auto others = std::ranges::count_if(images, isOblique) - 1;
        console.say(std::format("{} has no scale, because it is oblique: {:.0f}° from straight down{}", first->name(),
                                std::abs(first->camera.tilt),
                                others > 0 ? std::format(". {} more are oblique too", others) : ""));
    }
}

} // namespace

void SiteOptions::apply(Project& project, const std::vector<ImageId>& images, Console& console) const {
    if (images.empty())
        return;
    const Edit edit = revisePlan(project, project.image(images.front()), [&](Plan& plan, const Site& site) {
        if (!road.empty())
            importRoad(plan, road, site);
        if (!sections.empty())
            importSections(plan, sections, site);
        if (!profile.empty())
            plan.profile = Profile::load(profile);
        plan.width = roadWidth.value_or(plan.width);
        plan.startChainage = startChainage.value_or(plan.startChainage);
        plan.sectionLength = sectionLength.value_or(plan.sectionLength);
        plan.surface = surface.value_or(plan.surface);
        if (!road.empty() && plan.outline.empty() && plan.width == 0)
            console.say(
                "The road has no width, so all the imagery is searched and counted. --road-width gives it one.");
    });
    Transaction transaction = project.write();
    const Plan before = project.plan();
    if (before.hasRoad() && (!road.empty() || roadWidth > before.width))
        console.say("Ground that this adds to the road is unseen until detection has run on it.");
    if (edit.plan != before)
        applyEdit(project, edit, Imagery(project.image(edit.image)));
    std::vector<ImageEntry> entries;
    for (const ImageId id : images)
        if (const ImageEntry& image = entries.emplace_back(project.image(id));
            roadDirection && image.roadDirection != roadDirection)
            applyEdit(project, {.image = id, .roadDirection = std::make_optional(roadDirection)}, Imagery(image));
    transaction.commit();
    describeScale(entries, project.plan(), console);
}

} // namespace fissura
