#pragma once

#include "ui/language/language.h"
#include "ui/window/banner.h"
#include "ui/window/workspace.h"

#include <QMainWindow>

namespace fissura {

class Menus;

/// Places the panels of one project at a time, or the welcome page.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Engine engine);
    ~MainWindow() override;

    /// Null while no project is open.
    Workspace* workspace() const { return workspace_.get(); }

    /// Opens a project, or adds images and folders to the open project, or to one that is made for them.
    void open(std::vector<Path> inputs);
    void openProject(const Path& file, Project::Mode mode = Project::Mode::Open);
    /// Makes the demo survey if need be, opens it and detects its cracks.
    void openDemo();
    /// Waits for every edit to be stored. Returns false if work would be lost and the user would rather stay.
    bool closeProject();
    /// Keeps the choice, and opens the project again in it.
    void setLanguage(Language language);

    bool isOpening() const { return opener_.isBusy(); }
    void resetLayout();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Opening {
        OpenedProject project;
        std::vector<Path> toAdd;
        bool thenDetect = false;
    };

    /// Makes all that the window shows without a project, in the preferred language.
    void furnish();
    void startOpening(const QString& activity, std::function<Opening()> prepare);
    void enter(Opening opening);
    void showWelcome();
    bool finishStoring();
    QDockWidget* addDock(const char* name, const QString& title);

    Engine engine_;
    Banner* banner_ = nullptr;
    QStackedWidget* pages_ = nullptr;
    QDockWidget *surveyDock_ = nullptr, *layersDock_ = nullptr, *findingsDock_ = nullptr, *detailDock_ = nullptr;
    std::unique_ptr<Menus> menus_;
    std::unique_ptr<Workspace> workspace_;
    Background opener_;
};

} // namespace fissura
