#include "app/window_commands.h"

#include "app/detect_commands.h"
#include "app/engine.h"
#include "app/qt_start.h"
#include "app/survey_commands.h"
#include "ui/window/main_window.h"
#include "ui/window/places.h"

namespace fissura {

namespace {

bool canShowWindow() {
    return hasDisplay() || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

void runWindow(const std::function<void(MainWindow&)>& start) {
    const std::stop_token interrupt = stopOnInterrupt();
    const QtStart qt(QtStart::For::Window);
    MainWindow window(makeEngine(availableCores()));
    const std::stop_callback closeOnInterrupt(
        interrupt, [&] { QMetaObject::invokeMethod(&window, &QWidget::close, Qt::QueuedConnection); });
    window.show();
    start(window);
    QApplication::exec();
}

} // namespace

void WindowCommand::run() const {
    for (const Path& file : files)
        if (!std::filesystem::exists(file))
            throw std::invalid_argument("'" + file.string() + "' is neither a subcommand nor a file. See --help.");
    if (!canShowWindow())
        throw std::invalid_argument("there is no display for the window. See --help for the subcommands.");
    runWindow([&](MainWindow& window) { window.open(files); });
}

void runTour() {
    if (canShowWindow()) {
        runWindow(&MainWindow::openDemo);
        return;
    }
    Console console(stopOnInterrupt());
    const Demo demo = prepareDemo(availableCores(), console.monitor());
    const Path report = Path(demo.project).replace_extension(".pdf");
    DetectCommand{.inputs = {demo.survey}, .project = demo.project}.run(console);
    ExportCommand{.project = demo.project, .output = report}.run(console);
    console.print("The report is " + report.string());
}

} // namespace fissura
