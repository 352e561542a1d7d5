#pragma once

#include <QCoreApplication>

#include <functional>

class QAction;
class QMenu;

namespace fissura {

class MainWindow;
class Workspace;

/// Every action of the window, in its menu and with its shortcut, and the tool bar that repeats some.
class Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    /// Replaces the menus and tool bars that the window has.
    explicit Menus(MainWindow& window);

    /// By the name that it has here, which no translation changes.
    QAction* action(const QString& name) const;

    /// Makes the actions follow a project that has just been opened.
    void attach(Workspace& workspace);
    void updateEnabled();

private:
    enum class Needs { Nothing, Project, Image, Selection };

    struct Entry {
        const char* name;
        QString text;
        /// In portable text. Alternatives are parted by "; ".
        const char* keys = "";
        const char* icon = nullptr;
    };

    QAction* add(QMenu& menu, const Entry& entry, const std::function<void()>& run);
    QAction* add(QMenu& menu, const Entry& entry, Needs needs, const std::function<void(Workspace&)>& run);
    void addFileMenu();
    void addExports(QMenu& menu);
    void addEditMenu();
    void addViewMenu();
    void addThemes(QMenu& menu);
    void addLanguages(QMenu& menu);
    void addToolsMenu();
    void addDetectMenu();
    void addReviewMenu();
    void addSiteMenu();
    void addLearnMenu();
    void addToolBar();

    MainWindow& window_;
    std::vector<std::pair<QAction*, Needs>> actions_;
};

} // namespace fissura
