// The menus that correct and judge findings.
#include "ui/window/dialogs.h"
#include "ui/window/main_window.h"
#include "ui/window/menus/menus.h"

#include <QActionGroup>
#include <QMenuBar>

namespace fissura {

namespace {

void useThresholdEverywhere(Workspace& workspace, const QString& name) {
    const int threshold = workspace.document.current()->threshold;
    workspace.document.performOnEach(name, workspace.document.imageIds(), [=](Project&, const ImageEntry& image) {
        return Edit{.image = image.id, .threshold = threshold};
    });
}

} // namespace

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

} // namespace fissura
