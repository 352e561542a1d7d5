// The menus that describe the site, detect its cracks and train on it.
#include "ui/window/dialogs.h"
#include "ui/window/main_window.h"
#include "ui/window/menus/menus.h"
#include "ui/window/site_dialogs.h"

#include <QMenuBar>

namespace fissura {

void Menus::addSiteMenu() {
    QMenu& menu = *window_.menuBar()->addMenu(tr("&Site"));
    add(menu, {"scale", tr("Set &Scale…"), "Ctrl+G"}, Needs::Image, SiteDialogs::setScale);
    add(menu, {"rating", tr("Surface and R&ating…"), "Ctrl+Shift+G"}, Needs::Image, SiteDialogs::chooseRating);
    menu.addSeparator();
    menu.addAction(action("road"));
    add(menu, {"importRoad", tr("&Import Road…")}, Needs::Image, SiteDialogs::importRoad);
    add(menu, {"describeRoad", tr("Width and Chai&nage…"), "Ctrl+Shift+R"}, Needs::Image, SiteDialogs::describeRoad);
    add(menu, {"roadDirection", tr("Road &Direction…"), "Shift+W"}, Needs::Image, SiteDialogs::setRoadDirection);
    add(menu, {"removeRoad", tr("&Remove Road")}, Needs::Image, SiteDialogs::removeRoad);
    menu.addAction(action("exclude"));
    menu.addSeparator();
    add(menu, {"importSections", tr("Import S&ections…")}, Needs::Image, SiteDialogs::importSections);
    add(menu, {"removeSections", tr("Remove I&mported Sections")}, Needs::Image, SiteDialogs::removeSections);
}

void Menus::addDetectMenu() {
    QMenu& menu = *window_.menuBar()->addMenu(tr("&Detect"));
    add(menu, {"detect", tr("&Detect"), "F5", "detect"}, Needs::Image,
        [](Workspace& w) { w.jobs.detect({w.survey.chosen()}); });
    add(menu, {"detectAll", tr("Detect A&ll"), "Ctrl+F5", "survey"}, Needs::Image,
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

} // namespace fissura
