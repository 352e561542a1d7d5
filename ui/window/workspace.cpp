#include "ui/window/workspace.h"

#include "core/base/platform.h"
#include "ui/convert.h"
#include "ui/window/site_dialogs.h"

namespace fissura {

namespace {

constexpr auto viewSetting = "view";

} // namespace

OpenedProject OpenedProject::open(const Path& file, Project::Mode mode) {
    Project project(file, mode);
    return {std::make_shared<SharedProject>(std::filesystem::absolute(file)), project.images(),
            project.setting(viewSetting)};
}

Workspace::Workspace(OpenedProject opened, const Engine& engine, QWidget& window)
    : document(std::move(opened.project), std::move(opened.images)), jobs(document, engine),
      fineTuning(document, engine, window), heldKeys_(window), storedView_(toQt(opened.view)) {
    centre.addWidget(&map);
    centre.addWidget(&sheet);
    centre.addWidget(&surveyMap);
    connect(&sheet, &ContactSheet::doubleClicked, this, [this] { show(View::Image); });
    connect(&surveyMap, &SurveyMap::placeChosen, this, [this](QPointF point) {
        show(View::Image);
        if (document.current()->georeference)
            map.lookAt(point, 0.25);
    });
    connect(&tiles, &TileGuide::said, &status, &StatusLine::say);
    connect(
        &tools.outline, &OutlineTool::drawn, this,
        [this](const Points& outline) { SiteDialogs::nameOutline(*this, outline); }, Qt::QueuedConnection);
    connect(
        &tools.road, &RoadTool::needsWidth, this, [this] { SiteDialogs::describeRoad(*this); }, Qt::QueuedConnection);
    connect(&heldKeys_, &HeldKeys::bareChanged, &map, &MapView::setBare);
    connect(&heldKeys_, &HeldKeys::bareChanged, &sheet, &ContactSheet::setBare);
    connect(&heldKeys_, &HeldKeys::panningChanged, &map, &MapView::setPanning);
    connect(&reviewer, &Reviewer::stepped, this, &Workspace::frameSelection);
    connect(&reviewer, &Reviewer::said, &status, &StatusLine::say);
    connect(&document, &Document::revisited, this, &Workspace::frameSelection);
    connect(&model, &FindingsModel::picked, this, &Workspace::frameSelection);
    const auto focusCentre = [this] { centre.currentWidget()->setFocus(); };
    connect(&detail, &DetailPanel::editingDone, this, focusCentre);
    connect(&findings, &FindingsPanel::editingDone, this, focusCentre);
    connect(&heldKeys_, &HeldKeys::escapedFromText, this, focusCentre);
    connect(&map.layers(), &MapLayers::pictureCompleted, &survey, &SurveyPanel::renewThumbnails);
    connect(&tools, &Toolbox::hintChanged, &status, &StatusLine::setHint);
    connect(&tools.area, &AreaTool::chosen, this,
            [this](const QRectF& area) { jobs.detect({.images = {document.current()->id}, .area = toCv(area)}); });

    viewTimer_.setSingleShot(true);
    viewTimer_.setInterval(std::chrono::seconds(2));
    connect(&viewTimer_, &QTimer::timeout, this, &Workspace::storeView);
    connect(&map, &MapView::viewChanged, &viewTimer_, qOverload<>(&QTimer::start));
    restoreView(storedView_);
}

Workspace::~Workspace() {
    // It signals as it is destroyed, when the views are gone already.
    document.history().undoStack().disconnect();
}

void Workspace::show(View view) {
    centre.setCurrentIndex(static_cast<int>(view));
    Q_EMIT viewChanged();
    centre.currentWidget()->setFocus();
    if (const auto span = model.selectedSpan(); view == View::ContactSheet && span)
        sheet.scrollTo(model.index(span->first, 0));
}

void Workspace::frameSelection() {
    if (document.selection().size() == 1)
        for (const FindingPointer& finding : document.selected())
            map.frame(toQt(boundsOf(finding->crack.centreline)));
}

void Workspace::storePending() {
    detail.commitTyping();
    storeView();
}

/// The image's id, then the centre and the zoom unless the image is fitted.
void Workspace::restoreView(const QString& view) {
    const QStringList parts = view.split(' ');
    document.setCurrent(parts[0].toLongLong());
    if (parts.size() == 4 && document.indexOf(parts[0].toLongLong()) >= 0)
        map.lookAt({parts[1].toDouble(), parts[2].toDouble()}, parts[3].toDouble());
}

void Workspace::storeView() {
    if (document.current() == nullptr)
        return;
    const Viewport& shown = map.viewport();
    QString view = QString::number(document.current()->id);
    if (!map.isFitted())
        view += QString(" %1 %2 %3").arg(shown.centre.x(), 0, 'f', 1).arg(shown.centre.y(), 0, 'f', 1).arg(shown.zoom);
    if (std::exchange(storedView_, view) != view)
        document.history().write([view](Project& project) {
            if (isWritable(project.file()))
                project.setSetting(viewSetting, view.toStdString());
        });
}

} // namespace fissura
