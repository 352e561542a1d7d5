// The menu that changes what is shown, and how the window looks.
#include "ui/style/theme.h"
#include "ui/window/main_window.h"
#include "ui/window/menus/menus.h"
#include "ui/window/preprocessing_dialog.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QMenuBar>
#include <QSettings>

namespace fissura {

namespace {

void stepImage(Workspace& workspace, int direction) {
    Document& document = workspace.document;
    if (const int index = document.indexOf(document.current()->id) + direction;
        index >= 0 && index < std::ssize(document.images()))
        document.setCurrent(document.images()[index].id);
}

} // namespace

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
    addThemes(*menu.addMenu(tr("&Theme")));
    addLanguages(*menu.addMenu(tr("Lan&guage")));
}

void Menus::addThemes(QMenu& menu) {
    auto* group = new QActionGroup(&menu);
    for (int scheme = 0;
         const Entry& entry : {Entry{"system", tr("&System")}, {"light", tr("&Light")}, {"dark", tr("&Dark")}}) {
        QAction* theme = group->addAction(add(menu, entry, [scheme] {
            QSettings().setValue("theme", scheme);
            setTheme(static_cast<Qt::ColorScheme>(scheme));
        }));
        theme->setCheckable(true);
        if (QSettings().value("theme").toInt() == scheme++)
            theme->trigger();
    }
}

void Menus::addLanguages(QMenu& menu) {
    // Each is named in itself, so that it can be found from any other.
    const std::array<QString, languageNames.size()> names{tr("&System"), "English", "Deutsch (maschinell übersetzt)",
                                                          "简体中文（机器翻译）"};
    for (std::size_t i = 0; i < names.size(); ++i) {
        const auto language = static_cast<Language>(i);
        QAction* choice = menu.addAction(names.at(i));
        choice->setObjectName("language " + QLatin1StringView(languageNames.at(i)));
        choice->setCheckable(true);
        QObject::connect(&menu, &QMenu::aboutToShow, choice, [=] {
            choice->setChecked(language == preferredLanguage());
            choice->setEnabled(canShow(language));
            if (!choice->isEnabled())
                choice->setText(tr("%1: no font is installed for it").arg(languageNames.at(i)));
        });
        // Queued, because it replaces this menu.
        QObject::connect(
            choice, &QAction::triggered, &window_, [&window = window_, language] { window.setLanguage(language); },
            Qt::QueuedConnection);
    }
}

} // namespace fissura
