#include "ui/window/site_dialogs.h"

#include "core/site/plan_gestures.h"
#include "core/site/plan_import.h"
#include "core/survey/area_gestures.h"
#include "core/survey/intake.h"
#include "ui/convert.h"
#include "ui/style/wording.h"
#include "ui/window/asking.h"

#include <QCheckBox>
#include <QComboBox>

namespace fissura {

namespace {

constexpr auto gisPatterns = "*.geojson *.json *.gpkg *.shp *.kml *.kmz *.zip";

void revise(Workspace& workspace, const QString& name, const std::function<void(Plan&, const Site&)>& revision) {
    workspace.document.perform(
        name, [=](Project& project, const ImageEntry& image) { return revisePlan(project, image, revision); });
}

std::vector<ImageId> imagesFor(Workspace& workspace, const QCheckBox& everywhere) {
    return everywhere.isChecked() ? workspace.document.imageIds() : workspace.survey.chosen();
}

} // namespace

void SiteDialogs::setScale(Workspace& workspace) {
    enum Way { Pixel, Height, Line };
    const Scale current = workspace.document.current()->scale;
    const double pixels = workspace.tools.ruler.length();
    Question question(workspace.centre, tr("Set Scale"),
                      tr("Give a pixel's size or the flying height. Or draw a known length with the ruler (M) first, "
                         "and give that. Zero goes back to each image's own scale."));
    NumberBox* value =
        question.add({}, numberBox(0, Scale::coarsestMm, 3, current.isKnown() ? current.gsdMm : 2, tr(" mm/px")));
    auto* way = question.add({}, new QComboBox);
    way->addItems({tr("is the size of a pixel on the ground"), tr("is the camera's height above the road")});
    QObject::connect(way, &QComboBox::currentIndexChanged,
                     [=](int index) { value->setSuffix(index == Pixel ? tr(" mm/px") : tr(" m")); });
    if (pixels > 0) {
        way->addItem(tr("is the length of the ruler's line"));
        way->setCurrentIndex(Line);
        value->setValue(current.isKnown() ? pixels * current.gsdMm / 1000 : 1);
        value->selectAll();
    }
    const auto* everywhere = question.add({}, new QCheckBox(tr("For every image, not only the selected ones")));
    if (!question.isConfirmed())
        return;
    UserScale scale;
    if (value->value() > 0 && way->currentIndex() == Height)
        scale.height = value->value();
    else if (value->value() > 0)
        scale.gsdMm = std::clamp(value->value() * (way->currentIndex() == Line ? 1000 / pixels : 1), Scale::finestMm,
                                 Scale::coarsestMm);
    workspace.document.performOnEach(
        tr("Set Scale"), imagesFor(workspace, *everywhere), [scale](Project&, const ImageEntry& image) {
            return Edit{.image = image.id,
                        .scale = image.size.empty() ? Scale() : scale.of(image).value_or(image.ownScale())};
        });
}

void SiteDialogs::setRoadDirection(Workspace& workspace) {
    Question question(
        workspace.centre, tr("Road Direction"),
        tr("For photos that no centreline serves: 0° is a road from left to right, and 90° one from bottom to top."));
    NumberBox* degrees =
        question.add({}, numberBox(-1, 180, 0, workspace.document.current()->roadDirection.value_or(90), "°"));
    degrees->setSpecialValueText(tr("Unknown"));
    const auto* everywhere = question.add({}, new QCheckBox(tr("For every image, not only the selected ones")));
    if (!question.isConfirmed())
        return;
    const auto direction = degrees->value() < 0 ? std::nullopt : std::optional(degrees->value());
    workspace.document.performOnEach(tr("Set Road Direction"), imagesFor(workspace, *everywhere),
                                     [direction](Project&, const ImageEntry& image) {
                                         return Edit{.image = image.id, .roadDirection = std::make_optional(direction)};
                                     });
}

void SiteDialogs::importRoad(Workspace& workspace) {
    if (const Path file = chooseFileToRead(workspace.centre, tr("Import Road"), tr("GIS files (%1)").arg(gisPatterns));
        !file.empty())
        revise(workspace, tr("Import Road"),
               [file](Plan& plan, const Site& site) { fissura::importRoad(plan, file, site); });
}

void SiteDialogs::importSections(Workspace& workspace) {
    if (const Path file =
            chooseFileToRead(workspace.centre, tr("Import Sections"), tr("GIS files (%1)").arg(gisPatterns));
        !file.empty())
        revise(workspace, tr("Import Sections"),
               [file](Plan& plan, const Site& site) { fissura::importSections(plan, file, site); });
}

void SiteDialogs::describeRoad(Workspace& workspace) {
    const auto facts = workspace.document.facts();
    if (!facts)
        return;
    const Plan& current = facts->assessor.layout->plan;
    Question question(workspace.centre, tr("Road"),
                      tr("Nothing is detected or counted beyond the road's width. An outline takes its place."));
    NumberBox* width = question.add(tr("Width"), numberBox(0, 1000, 2, current.width, tr(" m")));
    const NumberBox* start =
        question.add(tr("Chainage at the start"), numberBox(-1e7, 1e7, 2, current.startChainage, tr(" m")));
    NumberBox* length = question.add(tr("Length of a section"), numberBox(0, 1e5, 1, current.sectionLength, tr(" m")));
    width->setSpecialValueText(tr("Unknown"));
    length->setSpecialValueText(tr("About 225 m² each"));
    if (question.isConfirmed())
        revise(workspace, tr("Describe Road"),
               [values = std::tuple(width->value(), start->value(), length->value())](Plan& plan, const Site&) {
                   std::tie(plan.width, plan.startChainage, plan.sectionLength) = values;
               });
}

void SiteDialogs::chooseRating(Workspace& workspace) {
    const auto facts = workspace.document.facts();
    if (!facts)
        return;
    const Plan& current = facts->assessor.layout->plan;
    Question question(workspace.centre, tr("Surface and Rating"),
                      tr("On concrete, saw-straight lines are joints. A profile follows a standard's width bands, "
                         "which is not to comply with it."));
    auto* surface = question.add(tr("Surface"), new QComboBox);
    surface->addItems({Wording::of(Surface::Asphalt), Wording::of(Surface::Concrete)});
    surface->setCurrentIndex(static_cast<int>(current.surface));
    auto* profile = question.add(tr("Profile"), new QComboBox);
    profile->addItem(tr("%1, as it is now").arg(toQt(current.profile.name)));
    for (const std::string_view name : Profile::shippedNames)
        profile->addItem(toQt(std::string(name)).toUpper().replace('-', ' '), toQt(std::string(name)));
    profile->addItem(tr("From a file…"));
    if (!question.isConfirmed())
        return;
    Path source = toPath(profile->currentData().toString());
    if (profile->currentIndex() == profile->count() - 1)
        source = chooseFileToRead(workspace.centre, tr("Choose a Profile"), tr("Profiles (*.json)"));
    revise(workspace, tr("Set Rating"),
           [source, chosen = static_cast<Surface>(surface->currentIndex())](Plan& plan, const Site&) {
               plan.surface = chosen;
               if (!source.empty())
                   plan.profile = Profile::load(source);
           });
}

void SiteDialogs::removeRoad(Workspace& workspace) {
    revise(workspace, tr("Remove Road"), [](Plan& plan, const Site&) {
        plan.centrelines.clear();
        plan.outline = {};
    });
}

void SiteDialogs::removeSections(Workspace& workspace) {
    revise(workspace, tr("Remove Sections"), [](Plan& plan, const Site&) { plan.sections.clear(); });
}

void SiteDialogs::nameOutline(Workspace& workspace, const Points& outline) {
    Question question(workspace.centre, tr("Outline"), tr("What is it? Choose a type, or write your own."));
    auto* type = question.add({}, new QComboBox);
    type->setEditable(true);
    type->setCompleter(nullptr);
    std::set<std::string> types{"alligator", "block", "pothole", "repair"};
    for (const FindingId id : workspace.document.findings()->areaIds())
        if (const FindingPointer area = workspace.document.findings()->find(id);
            area->kind == Kind::Area && !area->remark.type.empty())
            types.insert(area->remark.type);
    for (const std::string& name : types)
        type->addItem(Wording::ofType(name));
    if (question.isConfirmed())
        workspace.document.perform(
            tr("Draw Outline"), [outline, name = Wording::typeFrom(type->currentText())](
                                    Project&, const ImageEntry& image) { return drawOutline(image, outline, name); });
}

} // namespace fissura
