#include "ui/window/menus/menus.h"

#include "ui/style/theme.h"
#include "ui/window/dialogs.h"
#include "ui/window/main_window.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QRegularExpression>
#include <QToolBar>
#include <QToolButton>

namespace fissura {

Menus::Menus(MainWindow& window) : window_(window) {
    delete window.menuWidget();
    qDeleteAll(window.findChildren<QToolBar*>());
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
    // Chinese puts its mnemonics in brackets, which Qt would leave on a button.
    static const QRegularExpression mnemonic(R"(\(&.\)|&|…|\t.*)");
    added->setIconText(QString(entry.text).remove(mnemonic));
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
