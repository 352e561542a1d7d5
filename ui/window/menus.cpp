#include "ui/window/menus.h"

#include "ui/convert.h"
#include "ui/style/theme.h"
#include "ui/window/dialogs.h"
#include "ui/window/main_window.h"
#include "ui/window/places.h"
#include "ui/window/preprocessing_dialog.h"
#include "ui/window/report_dialog.h"
#include "ui/window/site_dialogs.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QMenuBar>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>

namespace fissura {

namespace {

void stepImage(Workspace& workspace, int direction) {
    Document& document = workspace.document;
    if (const int index = document.indexOf(document.current()->id) + direction;
        index >= 0 && index < std::ssize(document.images()))
        document.setCurrent(document.images()[index].id);
}

void useThresholdEverywhere(Workspace& workspace, const QString& name) {
    const int threshold = workspace.document.current()->threshold;
    workspace.document.performOnEach(name, workspace.document.imageIds(), [=](Project&, const ImageEntry& image) {
        return Edit{.image = image.id, .threshold = threshold};
    });
}

} // namespace

Menus::Menus(MainWindow& window) : window_(window) {
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addToolsMenu();
    addSiteMenu();
    addDetectMenu();
    addReviewMenu();
    addLearnMenu();
    add(*window.menuBar()->addMenu(tr("&Help")), {"about", tr("&About Fissura")}, [this] { Dialogs::about(window_); });
    addToolBar();
}

QAction* Menus::action(const QString& name) const {
    return window_.findChild<QAction*>(name);
}

QAction* Menus::add(QMenu& menu, const Entry& entry, const std::function<void()>& run) {
    QAction* added = menu.addAction(entry.text, &window_, run);
    added->setObjectName(entry.name);
    if (*entry.keys != '\0') {
        added->setShortcuts(QKeySequence::listFromString(entry.keys));
        added->setToolTip(tr("%1 (%2)").arg(added->iconText(), added->shortcut().toString(QKeySequence::NativeText)));
    }
    if (entry.icon != nullptr)
        added->setIcon(icon(entry.icon));
    return added;
}

QAction* Menus::add(QMenu& menu, const Entry& entry, Needs needs, const std::function<void(Workspace&)>& run) {
    return actions_.emplace_back(add(menu, entry, [=, this] { run(*window_.workspace()); }), needs).first;
}

void Menus::addFileMenu() {
    QMenu& menu = *window_.menuBar()->addMenu(tr("&File"));
    add(menu, {"new", tr("&New Project…"), "Ctrl+N"},
        [this] { window_.openProject(Dialogs::chooseNewProject(window_), Project::Mode::OpenOrCreate); });
    add(menu, {"open", tr("&Open Project…"), "Ctrl+O", "open"},
        [this] { window_.openProject(Dialogs::chooseProject(window_)); });
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    QObject::connect(&menu, &QMenu::aboutToShow, recent, [=, this] {
        recent->clear();
        for (const QString& file : recentProjects())
            recent->addAction(QString(file).replace('&', "&&"), &window_,
                              [=, this] { window_.openProject(toPath(file)); });
        recent->setEnabled(!recent->isEmpty());
    });
    add(menu, {"demo", tr("Try the &Demo"), "", "road"}, [this] { window_.openDemo(); });
    add(menu, {"close", tr("&Close Project"), "Ctrl+W"}, Needs::Project,
        [this](Workspace&) { window_.closeProject(); });
    menu.addSeparator();
    add(menu, {"addImages", tr("Add &Images…"), "Ctrl+I", "images"},
        [this] { window_.open(Dialogs::chooseImages(window_)); });
    add(menu, {"addFolder", tr("Add &Folder…"), "Ctrl+Shift+I", "folder"},
        [this] { window_.open(Dialogs::chooseFolder(window_)); });
    add(menu, {"relink", tr("Re&link Image…"), "Ctrl+L"}, Needs::Image, Dialogs::relinkImage);
    add(menu, {"relinkMissing", tr("Find &Missing Images…")}, Needs::Image, Dialogs::relinkMissing);
    add(menu, {"remove", tr("Remo&ve Images…")}, Needs::Image, Dialogs::removeImages);
    menu.addSeparator();
    addExports(menu);
    menu.addSeparator();
    add(menu, {"quit", tr("&Quit"), "Ctrl+Q"}, [this] { window_.close(); });
}

void Menus::addExports(QMenu& menu) {
    const auto exporter = [this](void (*run)(Workspace&, bool)) {
        return [=, this](Workspace& w) { run(w, action("acceptedOnly")->isChecked()); };
    };
    add(menu, {"report", tr("Re&port…"), "Ctrl+P", "report"}, Needs::Image,
        exporter([](Workspace& w, bool acceptedOnly) {
            w.storePending();
            ReportDialog(w, acceptedOnly).exec();
        }));
    add(menu, {"exportFindings", tr("&Export Findings…"), "Ctrl+E", "export"}, Needs::Image,
        exporter(Dialogs::exportFindings));
    add(menu, {"exportSections", tr("Export &Sections…")}, Needs::Image, exporter(Dialogs::exportSections));
    add(menu, {"exportDataset", tr("Export Mas&ks or Dataset…"), "Ctrl+Shift+E"}, Needs::Image,
        exporter(Dialogs::exportDataset));
    add(menu, {"acceptedOnly", tr("Export &Accepted Only")}, [] {})->setCheckable(true);
}

void Menus::addEditMenu() {
    QMenu& menu = *window_.menuBar()->addMenu(tr("&Edit"));
    add(menu, {"undo", tr("&Undo"), "Ctrl+Z", "undo"}, Needs::Project, [](Workspace& w) {
        w.detail.commitTyping();
        w.document.history().undoStack().undo();
    });
    add(menu, {"redo", tr("&Redo"), "Ctrl+Shift+Z; Ctrl+Y", "redo"}, Needs::Project,
        [](Workspace& w) { w.document.history().undoStack().redo(); });
    menu.addSeparator();
    add(menu, {"selectAll", tr("Select &All Listed"), "Ctrl+A"}, Needs::Image,
        [](Workspace& w) { w.sheet.selectAll(); });
    add(menu, {"selectNone", tr("Select &None"), "Ctrl+Shift+A"}, Needs::Selection,
        [](Workspace& w) { w.document.select({}); });
    add(menu, {"delete", tr("&Delete"), "Del", "delete"}, Needs::Selection, [](Workspace& w) { w.reviewer.discard(); });
    add(menu, {"relabel", tr("Next Box &Class"), "K"}, Needs::Selection, [](Workspace& w) { w.tools.box.relabel(); });
    menu.addSeparator();
    add(menu, {"sensitivityForAll", tr("Use This Sensitivity for &Every Image")}, Needs::Image,
        [](Workspace& w) { useThresholdEverywhere(w, tr("Set Sensitivity")); });
}

void Menus::addViewMenu() {
    QMenu& menu = *window_.menuBar()->addMenu(tr("&View"));
    add(menu, {"zoomIn", tr("Zoom &In"), "+; =; Ctrl++"}, Needs::Image, [](Workspace& w) { w.map.zoomBy(1.5); });
    add(menu, {"zoomOut", tr("Zoom &Out"), "-; Ctrl+-"}, Needs::Image, [](Workspace& w) { w.map.zoomBy(1 / 1.5); });
    add(menu, {"fit", tr("&Fit Image"), "F; Ctrl+0", "fit"}, Needs::Image, [](Workspace& w) {
        w.map.fit();
        w.surveyMap.fit();
    });
    add(menu, {"actual", tr("&Actual Pixels"), "1; Ctrl+1", "actual"}, Needs::Image,
        [](Workspace& w) { w.map.zoomToActualPixels(); });
    add(menu, {"bare", tr("&Bare Image\tHold H")}, Needs::Image, [this](Workspace& w) {
        w.map.setBare(action("bare")->isChecked());
    })->setCheckable(true);
    const auto toggle = [](Workspace::View view) {
        return [view](Workspace& w) { w.show(w.view() == view ? Workspace::View::Image : view); };
    };
    add(menu, {"sheet", tr("&Contact Sheet"), "G", "sheet"}, Needs::Image, toggle(Workspace::View::ContactSheet))
        ->setCheckable(true);
    add(menu, {"surveyMap", tr("Survey &Map"), "Shift+M", "map"}, Needs::Image, toggle(Workspace::View::Survey))
        ->setCheckable(true);
    add(menu, {"preprocessing", tr("Previe&w Preprocessing…")}, Needs::Image, [](Workspace& w) {
        auto* open = w.centre.findChild<PreprocessingDialog*>();
        (open != nullptr ? open : new PreprocessingDialog(w))->show();
    });
    menu.addSeparator();
    add(menu, {"nextImage", tr("&Next Image"), "Shift+D"}, Needs::Image, [](Workspace& w) { stepImage(w, 1); });
    add(menu, {"previousImage", tr("&Previous Image"), "Shift+A"}, Needs::Image,
        [](Workspace& w) { stepImage(w, -1); });
    menu.addSeparator();
    QMenu& panels = *menu.addMenu(tr("Pane&ls"));
    for (const QDockWidget* dock : window_.findChildren<QDockWidget*>())
        panels.addAction(dock->toggleViewAction());
    actions_.emplace_back(panels.menuAction(), Needs::Project);
    add(panels, {"resetLayout", tr("&Reset Layout")}, Needs::Project, [this](Workspace&) { window_.resetLayout(); });

    QMenu& themes = *menu.addMenu(tr("&Theme"));
    auto* group = new QActionGroup(&themes);
    for (int scheme = 0;
         const Entry& entry : {Entry{"system", tr("&System")}, {"light", tr("&Light")}, {"dark", tr("&Dark")}}) {
        QAction* theme = group->addAction(add(themes, entry, [scheme] {
            QSettings().setValue("theme", scheme);
            setTheme(static_cast<Qt::ColorScheme>(scheme));
        }));
        theme->setCheckable(true);
        if (QSettings().value("theme").toInt() == scheme++)
            theme->trigger();
    }
}

void Menus::addToolsMenu() {
    QMenu& menu = *window_.menuBar()->addMenu(tr("&Tools"));
    auto* group = new QActionGroup(&menu);
    group->setObjectName("tools");
    const auto addTool = [&](const char* name, const QString& text, const char* key, auto Toolbox::* tool) {
        QAction* added = add(menu, {name, text, key, name}, Needs::Image, [=](Workspace& w) {
            w.tools.take(w.tools.*tool);
            w.show(Workspace::View::Image);
        });
        group->addAction(added)->setCheckable(true);
    };
    addTool("select", tr("Se&lect"), "V", &Toolbox::select);
    addTool("brush", tr("&Brush"), "B", &Toolbox::brush);
    addTool("eraser", tr("&Eraser"), "E", &Toolbox::eraser);
    addTool("lasso", tr("Lass&o Erase"), "L", &Toolbox::lasso);
    addTool("trace", tr("&Trace Crack"), "T", &Toolbox::trace);
    addTool("split", tr("&Split Crack"), "S", &Toolbox::split);
    addTool("join", tr("&Join Cracks"), "J", &Toolbox::join);
    addTool("box", tr("Bo&x"), "C", &Toolbox::box);
    addTool("outline", tr("Outline a &Distress"), "O", &Toolbox::outline);
    addTool("exclude", tr("Ex&clude"), "Z", &Toolbox::exclude);
    addTool("road", tr("Dra&w Road"), "W", &Toolbox::road);
    addTool("tiles", tr("Tra&ining Tiles"), "I", &Toolbox::tiles);
    addTool("ruler", tr("&Ruler"), "M", &Toolbox::ruler);
    addTool("area", tr("Detect in &Area"), "R", &Toolbox::area);
    menu.addSeparator();
    add(menu, {"larger", tr("Lar&ger Brush"), "]"}, Needs::Image, [](Workspace& w) { w.tools.resizeBrush(1); });
    add(menu, {"smaller", tr("S&maller Brush"), "["}, Needs::Image, [](Workspace& w) { w.tools.resizeBrush(-1); });
}

void Menus::addSiteMenu() {
    QMenu& menu = *window_.menuBar()->addMenu(tr("&Site"));
    add(menu, {"scale", tr("Set &Scale…"), "Ctrl+G"}, Needs::Image, SiteDialogs::setScale);
    add(menu, {"rating", tr("Surface and R&ating…"), "Ctrl+Shift+G"}, Needs::Image, SiteDialogs::chooseRating);
    menu.addSeparator();
    menu.addAction(action("road"));
    add(menu, {"importRoad", tr("&Import Road…")}, Needs::Image, SiteDialogs::importRoad);
    add(menu, {"describeRoad", tr("Width and &Chainage…"), "Ctrl+Shift+R"}, Needs::Image, SiteDialogs::describeRoad);
    add(menu, {"roadDirection", tr("Road &Direction…"), "Shift+W"}, Needs::Image, SiteDialogs::setRoadDirection);
    add(menu, {"removeRoad", tr("&Remove Road")}, Needs::Image, SiteDialogs::removeRoad);
    menu.addAction(action("exclude"));
    menu.addSeparator();
    add(menu, {"importSections", tr("Import S&ections…")}, Needs::Image, SiteDialogs::importSections);
    add(menu, {"removeSections", tr("Remove I&mported Sections")}, Needs::Image, SiteDialogs::removeSections);
}

void Menus::addLearnMenu() {
    QMenu& menu = *window_.menuBar()->addMenu(tr("&Learn"));
    menu.addAction(action("tiles"));
    add(menu, {"suggestTile", tr("Suggest the &Next Tile"), "N"}, Needs::Image, [](Workspace& w) {
        w.show(Workspace::View::Image);
        w.tiles.suggest();
    });
    add(menu, {"finishTraining", tr("Finish Tile for &Training"), "Y"}, Needs::Image,
        [](Workspace& w) { w.tiles.finish(TrainingTile::Role::Training); });
    add(menu, {"finishValidation", tr("Finish Tile for &Validation"), "U"}, Needs::Image,
        [](Workspace& w) { w.tiles.finish(TrainingTile::Role::Validation); });
    add(menu, {"reopenTile", tr("&Unfinish Tile"), "Shift+Y"}, Needs::Image, [](Workspace& w) { w.tiles.reopen(); });
    add(menu, {"closeTile", tr("&Leave Tile"), "Shift+N"}, Needs::Image, [](Workspace& w) { w.map.openTile({}); });
    add(menu, {"tileSide", tr("Tile &Size…")}, Needs::Image, Dialogs::setTileSide);
    menu.addSeparator();
    add(menu, {"fineTune", tr("&Fine-Tune…"), "Ctrl+T"}, Needs::Image, [](Workspace& w) { w.fineTuning.show(); });
    add(menu, {"chooseModel", tr("Choose &Model…")}, Needs::Project, Dialogs::chooseModel);
    add(menu, {"importDataset", tr("Import &Dataset…")}, Needs::Project, Dialogs::importDataset);
    menu.addAction(action("exportDataset"));
}

void Menus::addDetectMenu() {
    QMenu& menu = *window_.menuBar()->addMenu(tr("&Detect"));
    add(menu, {"detect", tr("&Detect"), "F5", "detect"}, Needs::Image,
        [](Workspace& w) { w.jobs.detect({w.survey.chosen()}); });
    add(menu, {"detectAll", tr("Detect &All"), "Ctrl+F5", "survey"}, Needs::Image,
        [](Workspace& w) { w.jobs.detect({w.document.imageIds()}); });
    menu.addAction(action("area"));
    add(menu, {"detectAgain", tr("Detect A&gain"), "Shift+F5"}, Needs::Image,
        [](Workspace& w) { w.jobs.detect({.images = w.survey.chosen(), .again = true}); });
    menu.addSeparator();
    add(menu, {"findBoxes", tr("Find &Boxes Too")}, Needs::Project, [this](Workspace& w) {
        w.jobs.setFindsBoxes(action("findBoxes")->isChecked());
    })->setCheckable(true);
    add(menu, {"thorough", tr("&Thorough, and Much Slower")}, Needs::Project, [this](Workspace& w) {
        w.jobs.setThorough(action("thorough")->isChecked());
    })->setCheckable(true);
    menu.addSeparator();
    add(menu, {"cancel", tr("&Stop"), "Ctrl+."}, Needs::Project, [](Workspace& w) { w.jobs.cancel(); });
}

void Menus::addReviewMenu() {
    QMenu& menu = *window_.menuBar()->addMenu(tr("&Review"));
    add(menu, {"previous", tr("&Previous Finding"), "A", "previous"}, Needs::Image,
        [](Workspace& w) { w.reviewer.step(-1); });
    add(menu, {"next", tr("&Next Finding"), "D", "next"}, Needs::Image, [](Workspace& w) { w.reviewer.step(1); });
    // A key that is held down must not judge what nobody has seen.
    add(menu, {"accept", tr("&Accept"), "Return; Enter", "accept"}, Needs::Selection, [](Workspace& w) {
        w.reviewer.accept();
    })->setAutoRepeat(false);
    add(menu, {"reject", tr("&Reject"), "X", "reject"}, Needs::Selection, [](Workspace& w) {
        w.reviewer.reject();
    })->setAutoRepeat(false);
    action("delete")->setAutoRepeat(false);
    add(menu, {"rejectShort", tr("Reject &Short Cracks…"), "Ctrl+R"}, Needs::Image, Dialogs::rejectShort);
    menu.addSeparator();
    add(menu, {"worstFirst", tr("&Worst First"), "Ctrl+Shift+W"}, Needs::Image,
        [](Workspace& w) { w.findings.orderBy(FindingsModel::SeverityColumn, Qt::DescendingOrder); });
    add(menu, {"doubtfulFirst", tr("Most &Doubtful First"), "Ctrl+Shift+D"}, Needs::Image,
        [](Workspace& w) { w.findings.orderBy(FindingsModel::Confidence, Qt::AscendingOrder); });
}

void Menus::addToolBar() {
    QToolBar& main = *window_.addToolBar(tr("Commands"));
    main.setObjectName("toolBar");
    main.setMovable(false);
    main.setIconSize({22, 22});
    for (const QStringList& group : QList<QStringList>{{"addImages", "detect", "detectAll", "report", "exportFindings"},
                                                       {"undo", "redo"},
                                                       {"fit", "actual", "sheet", "surveyMap"},
                                                       {"previous", "next", "accept", "reject"}}) {
        if (!main.actions().empty())
            main.addSeparator();
        for (const QString& name : group)
            main.addAction(action(name));
    }
    for (const char* name : {"addImages", "detect", "detectAll", "report", "accept", "reject"})
        qobject_cast<QToolButton*>(main.widgetForAction(action(name)))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    auto* side = new QToolBar(tr("Tools"));
    side->setObjectName("toolBox");
    side->setMovable(false);
    side->setIconSize(main.iconSize());
    side->addActions(window_.findChild<QActionGroup*>("tools")->actions());
    window_.addToolBar(Qt::LeftToolBarArea, side);
}

void Menus::attach(Workspace& workspace) {
    const auto update = [this] { updateEnabled(); };
    QObject::connect(&workspace.document, &Document::currentChanged, &workspace, update);
    QObject::connect(&workspace.document, &Document::selectionChanged, &workspace, update);
    QObject::connect(&workspace.document.history().undoStack(), &QUndoStack::indexChanged, &workspace, update);
    QObject::connect(&workspace.layers, &LayersPanel::applyToAllRequested, action("sensitivityForAll"),
                     &QAction::trigger);
    QObject::connect(&workspace, &Workspace::viewChanged, &workspace, update);
    for (const char* name : {"detect", "detectAgain", "scale", "roadDirection", "relink", "remove"})
        workspace.survey.addAction(action(name));
    for (const char* name : {"bare", "thorough"})
        action(name)->setChecked(false);
    action("findBoxes")->setChecked(true);
    action("select")->setChecked(true);
    workspace.tools.take(workspace.tools.select);
    updateEnabled();
}

void Menus::updateEnabled() {
    Workspace* workspace = window_.workspace();
    Needs met = Needs::Nothing;
    if (workspace != nullptr && workspace->document.current() == nullptr)
        met = Needs::Project;
    else if (workspace != nullptr)
        met = workspace->document.selection().empty() ? Needs::Image : Needs::Selection;
    for (const auto& [each, needs] : actions_)
        each->setEnabled(needs <= met);
    if (workspace == nullptr)
        return;
    action("sheet")->setChecked(workspace->view() == Workspace::View::ContactSheet);
    action("surveyMap")->setChecked(workspace->view() == Workspace::View::Survey);
    const QUndoStack& stack = workspace->document.history().undoStack();
    action("undo")->setEnabled(stack.canUndo());
    action("undo")->setText(tr("&Undo %1").arg(stack.undoText()));
    action("redo")->setEnabled(stack.canRedo());
    action("redo")->setText(tr("&Redo %1").arg(stack.redoText()));
}

} // namespace fissura
