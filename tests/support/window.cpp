#include "tests/support/window.h"

#include "app/engine.h"
#include "ui/convert.h"

#include <QApplication>
#include <QDialog>
#include <QDropEvent>
#include <QMimeData>

namespace fissura::test {

namespace {

constexpr int patienceMs = 300'000;

} // namespace

void isolateFromDesktop() {
    static const Scratch home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("HOME", home.path().c_str());
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "QT_QPA_PLATFORMTHEME"})
        qunsetenv(name);
    QCoreApplication::setOrganizationName("fissura");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
}

Window::Window() : MainWindow(makeEngine(2)) {
    // The offscreen platform warns of each thing that only a real window system does. This is no earlier, or QtTest's
    // own handler would replace it.
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const auto& context, const QString& text) {
            if (!text.startsWith("This plugin does not support"))
                usual(type, context, text);
        });
    resize(1920, 1080);
    show();
    if (!QTest::qWaitForWindowActive(this))
        throw std::runtime_error("the window did not become active");
}

void Window::drop(const std::vector<Path>& files) {
    QList<QUrl> urls;
    for (const Path& file : files)
        urls << QUrl::fromLocalFile(toQt(file));
    QMimeData dropped;
    dropped.setUrls(urls);
    QDragEnterEvent entering(QRectF(rect()).center(), Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QDropEvent dropping(rect().center(), Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QApplication::sendEvent(this, &entering);
    QApplication::sendEvent(this, &dropping);
    settle();
}

void Window::settle() {
    const auto isIdle = [this] {
        Workspace* open = workspace();
        if (open == nullptr || isOpening())
            return !isOpening();
        if (open->document.history().isBusy() || open->jobs.unfinished() > 0 || open->document.isLoading())
            return false;
        open->centre.currentWidget()->repaint();
        if (open->view() == Workspace::View::Survey)
            return !open->document.isSumming();
        return !open->tiles.isBusy() &&
               (open->map.isVisible() ? open->map.layers().isSettled() : open->sheet.isSettled());
    };
    if (!QTest::qWaitFor(isIdle, patienceMs))
        throw std::runtime_error("the window did not settle");
}

void Window::press(const QKeySequence& keys) {
    QTest::keySequence(focusWidget() != nullptr ? focusWidget() : this, keys);
    settle();
}

void Window::type(const QString& text) {
    QTest::keyClicks(focusWidget(), text);
}

void Window::click(cv::Point2f point, Qt::KeyboardModifiers modifiers) {
    dragThrough({point}, modifiers);
}

void Window::dragThrough(const Polyline& points, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    QWidget* map = &workspace()->map;
    std::vector<QPoint> way;
    for (const cv::Point2f point : points)
        way.push_back(onScreen(point));
    QTest::mousePress(map, button, modifiers, way.front());
    for (const QPoint point : std::span(way).subspan(1))
        QTest::mouseMove(map, point);
    QTest::mouseRelease(map, button, modifiers, way.back());
    settle();
}

void Window::answer(const QKeySequence& keys, const QString& answer) {
    this->answer([&] { press(keys); }, answer);
}

void Window::answer(const std::function<void()>& action, const QString& answer) {
    QTimer typist;
    connect(&typist, &QTimer::timeout, this, [&] {
        // Until its field has the focus, a file dialog selects each folder that is typed on the way, and opens that.
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr || !dialog->isAncestorOf(QApplication::focusWidget()))
            return;
        typist.stop();
        QTest::keySequence(dialog->focusWidget(), QKeySequence::SelectAll);
        QTest::keyClicks(dialog->focusWidget(), answer);
        QMetaObject::invokeMethod(dialog, "accept");
        if (dialog->isVisible()) {
            QTest::qFail("the dialog did not take its answer", __FILE__, __LINE__);
            dialog->reject();
        }
    });
    typist.start(20);
    action();
    if (!QTest::qWaitFor([&] { return !typist.isActive(); }, patienceMs))
        throw std::runtime_error("no dialog came");
    settle();
    activateWindow();
    if (!QTest::qWaitForWindowActive(this))
        throw std::runtime_error("the window did not become active again");
}

QPoint Window::onScreen(cv::Point2f point) const {
    return workspace()->map.viewport().toScreen(toQt(point)).toPoint();
}

QColor Window::colourAt(cv::Point2f point) const {
    return workspace()->map.grab().toImage().pixelColor(onScreen(point));
}

FindingPointer Window::findingAt(cv::Point2f point) const {
    return workspace()->document.findings()->at(point, 12,
                                                [](const Finding& finding) { return finding.kind != Kind::Box; });
}

std::vector<Finding> Window::shownCracks() const {
    std::vector<Finding> shown;
    for (const FindingPointer& finding : workspace()->document.findings()->all())
        if (finding->kind == Kind::Crack)
            shown.emplace_back(*finding).assessment = {};
    return shown;
}

cv::Mat1b Window::cracks() const {
    const ImageEntry& image = *workspace()->document.current();
    Project project(workspace()->document.project()->file());
    return storedMask(project, image).effective(image.bounds());
}

} // namespace fissura::test
