// The menu that opens projects and images, and writes results.
#include "ui/convert.h"
#include "ui/window/dialogs.h"
#include "ui/window/main_window.h"
#include "ui/window/menus/menus.h"
#include "ui/window/places.h"
#include "ui/window/report_dialog.h"

#include <QMenuBar>

namespace fissura {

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

} // namespace fissura
