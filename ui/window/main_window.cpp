#include "ui/window/main_window.h"

#include "core/survey/intake.h"
#include "ui/convert.h"
#include "ui/language/core_messages.h"
#include "ui/style/theme.h"
#include "ui/window/menus/menus.h"
#include "ui/window/places.h"
#include "ui/window/welcome_page.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>

namespace fissura {

namespace {

/// A project may have any name, so this is whatever is not imagery.
bool isProject(const Path& file) {
    return !std::filesystem::is_directory(file) && !hasImageName(file);
}

std::vector<Path> localFilesIn(const QMimeData& data) {
    std::vector<Path> files;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            files.push_back(toPath(url.toLocalFile()));
    return files;
}

} // namespace

MainWindow::MainWindow(Engine engine) : engine_(std::move(engine)) {
    // Qt would share each large fill among threads, which wait their turn behind our workers and make frames late.
    qputenv("QT_NO_GUI_THREADPOOL", "1");
    setWindowIcon(icon("fissura"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    statusBar()->setSizeGripEnabled(false);
    connect(&opener_, &Background::failed, statusBar(), &QStatusBar::clearMessage);
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(QSize(1560, 940).boundedTo(screen()->availableSize() - QSize(20, 50)));
    furnish();
}

MainWindow::~MainWindow() = default;

void MainWindow::furnish() {
    useLanguage(canShow(preferredLanguage()) ? preferredLanguage() : Language::English);
    setLocale(QLocale());
    delete takeCentralWidget();
    qDeleteAll(findChildren<QDockWidget*>());
    surveyDock_ = addDock("surveyDock", tr("Survey"));
    layersDock_ = addDock("layersDock", tr("Layers"));
    findingsDock_ = addDock("findingsDock", tr("Findings"));
    detailDock_ = addDock("detailDock", tr("Details"));
    menus_ = std::make_unique<Menus>(*this);
    banner_ = new Banner;
    pages_ = new QStackedWidget;
    auto* welcome = new WelcomePage(
        {menus_->action("addImages"), menus_->action("addFolder"), menus_->action("open"), menus_->action("demo")});
    pages_->addWidget(welcome);
    // Otherwise the hidden welcome page would keep the map from getting narrow.
    pages_->setMinimumSize(200, 160);
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(banner_);
    layout->addWidget(pages_, 1);

    connect(welcome, &WelcomePage::projectChosen, this, [this](const QString& file) { openProject(toPath(file)); });
    connect(&opener_, &Background::failed, banner_, &Banner::add);
    showWelcome();
}

void MainWindow::setLanguage(Language language) {
    const Path project = workspace_ ? workspace_->document.project()->file() : Path();
    if (language == preferredLanguage() || isOpening())
        return;
    if (workspace_ && QMessageBox::question(this, tr("Change Language"),
                                            tr("The project opens again in the new language. Your edits are kept, but "
                                               "can no longer be undone, and jobs that are running stop."),
                                            QMessageBox::Ok | QMessageBox::Cancel) == QMessageBox::Cancel)
        return;
    if (!closeProject())
        return;
    setPreferredLanguage(language);
    furnish();
    openProject(project);
}

QDockWidget* MainWindow::addDock(const char* name, const QString& title) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    addDockWidget(Qt::LeftDockWidgetArea, dock);
    return dock;
}

void MainWindow::resetLayout() {
    for (QDockWidget* dock : {surveyDock_, layersDock_, findingsDock_, detailDock_}) {
        addDockWidget(dock == surveyDock_ || dock == layersDock_ ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea,
                      dock);
        dock->show();
    }
    resizeDocks({surveyDock_, findingsDock_}, {240, std::min(480, width() / 3)}, Qt::Horizontal);
    resizeDocks({surveyDock_, layersDock_, findingsDock_, detailDock_}, {height() - 490, 400, height() - 330, 240},
                Qt::Vertical);
}

void MainWindow::open(std::vector<Path> inputs) {
    if (inputs.empty())
        return;
    if (const auto project = std::ranges::find_if(inputs, isProject);
        project != inputs.end() && (inputs.size() == 1 || extensionOf(*project) == Project::extension)) {
        const Path file = std::move(*project);
        inputs.erase(project);
        startOpening(tr("Opening the project…"),
                     [=] { return Opening{OpenedProject::open(file, Project::Mode::Open), inputs}; });
        return;
    }
    // Files that were picked together may include the drone's own logs.
    std::erase_if(inputs, isProject);
    if (workspace_ || inputs.empty()) {
        if (!inputs.empty())
            workspace_->jobs.addImages(std::move(inputs));
        return;
    }
    startOpening(tr("Opening the images…"), [=] {
        const std::vector<Path> images = findImages(inputs);
        requireReadable(images.front());
        const Path namesake =
            inputs.size() == 1 ? inputs.front() : std::filesystem::absolute(inputs.front()).parent_path();
        return Opening{OpenedProject::open(projectFor(images, namesake), Project::Mode::OpenOrCreate), inputs};
    });
}

void MainWindow::openProject(const Path& file, Project::Mode mode) {
    if (!file.empty())
        startOpening(tr("Opening the project…"), [=] { return Opening{OpenedProject::open(file, mode)}; });
}

void MainWindow::openDemo() {
    startOpening(tr("Making the demo survey…"), [threads = engine_.threads, stop = opener_.stopToken()] {
        const Demo demo = prepareDemo(threads, {stop});
        return Opening{OpenedProject::open(demo.project, Project::Mode::OpenOrCreate), {demo.survey}, true};
    });
}

void MainWindow::startOpening(const QString& activity, std::function<Opening()> prepare) {
    if (opener_.isBusy())
        return;
    statusBar()->showMessage(activity);
    opener_.run(std::move(prepare), [this](Opening opening) { enter(std::move(opening)); });
}

void MainWindow::enter(Opening opening) {
    statusBar()->clearMessage();
    if (!closeProject())
        return;
    const Path file = opening.project.project->file();
    workspace_ = std::make_unique<Workspace>(std::move(opening.project), engine_, *this);
    Workspace& opened = *workspace_;
    rememberProject(file);
    // Qt would take "[*]" in a name for its own placeholder.
    setWindowTitle(tr("%1 — Fissura").arg(toQt(file.stem()).replace("[*]", "[*][*]")));
    banner_->clear();
    connect(&opened.document, &Document::failed, banner_, &Banner::add);
    connect(&opened.jobs, &Jobs::failed, banner_, &Banner::add);
    connect(&opened.document.history(), &History::blockedChanged, this, [this](const QString& cause) {
        if (cause.isEmpty())
            banner_->clear();
        else
            banner_->add(tr("Your latest edits cannot be stored. They are kept, and tried again every second. %1")
                             .arg(CoreMessages::translated(cause)));
    });

    pages_->setCurrentIndex(pages_->addWidget(&opened.centre));
    surveyDock_->setWidget(&opened.survey);
    layersDock_->setWidget(&opened.layers);
    findingsDock_->setWidget(&opened.findings);
    detailDock_->setWidget(&opened.detail);
    statusBar()->addWidget(&opened.status, 1);
    if (!restoreState(QSettings().value("layout").toByteArray()))
        resetLayout();
    for (QToolBar* bar : findChildren<QToolBar*>())
        bar->show();
    menus_->attach(opened);
    opened.map.setFocus();
    if (!opening.toAdd.empty())
        opened.jobs.addImages(std::move(opening.toAdd), opening.thenDetect);
}

bool MainWindow::finishStoring() {
    workspace_->storePending();
    const History& history = workspace_->document.history();
    while (history.isBusy() && !history.isBlocked())
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents | QEventLoop::WaitForMoreEvents);
    return !history.isBusy() || QMessageBox::warning(this, tr("Edits Not Stored"),
                                                     tr("Your latest edits could not be stored. Close and lose them?"),
                                                     QMessageBox::Discard | QMessageBox::Cancel,
                                                     QMessageBox::Cancel) == QMessageBox::Discard;
}

bool MainWindow::closeProject() {
    if (!workspace_)
        return true;
    if (workspace_->fineTuning.isUnderWay() &&
        QMessageBox::warning(this, tr("Fine-Tuning Is Not Finished"), tr("Close the project and lose the new model?"),
                             QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Cancel)
        return false;
    if (!finishStoring())
        return false;
    QSettings().setValue("layout", saveState());
    workspace_.reset();
    showWelcome();
    return true;
}

void MainWindow::showWelcome() {
    setWindowTitle("Fissura");
    for (QDockWidget* dock : findChildren<QDockWidget*>())
        dock->hide();
    for (QToolBar* bar : findChildren<QToolBar*>())
        bar->hide();
    menus_->updateEnabled();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QSettings().setValue("geometry", saveGeometry());
    event->setAccepted(closeProject());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!localFilesIn(*event->mimeData()).empty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    open(localFilesIn(*event->mimeData()));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace fissura
