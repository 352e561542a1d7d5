#include "tests/support/csv.h"
#include "tests/support/window.h"
#include "ui/convert.h"

#include <QAction>
#include <QSlider>
#include <opencv2/imgproc.hpp>

using namespace fissura;
using namespace fissura::test;

namespace {

const cv::Size size(1000, 700);
const Polyline first{{100, 150}, {900, 150}};
const Polyline second{{100, 350}, {400, 300}, {700, 380}};

Path writeRoad(const Path& file) {
    cv::Mat3b image = pavement(size);
    drawCrack(image, first, 12);
    drawCrack(image, second, 6);
    return writeImage(file, image, {georeferenceIn("EPSG:32632", {500'000, 0.002, 0, 5e6, 0, -0.002})});
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { isolateFromDesktop(); }

private Q_SLOTS:
    void wholeJobFromOpeningToExport() {
        const Scratch scratch;
        Path project;
        {
            Window window;
            window.drop({writeRoad(scratch / "High Street.tif")});
            QCOMPARE(window.windowTitle(), "High Street — Fissura");
            project = window.workspace()->document.project()->file();
            QCOMPARE(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 1);
            window.press(Qt::Key_F5);
            QCOMPARE(window.tally().pending, 2);

            window.press(Qt::Key_B);
            window.dragThrough({{100, 600}, {300, 560}, {500, 600}});
            QCOMPARE(window.findingAt({300, 560})->status, Status::Accepted);

            window.press(Qt::Key_L);
            window.dragThrough({{50, 250}, {800, 250}, {800, 450}, {50, 450}});
            QVERIFY(!window.findingAt(second[1]));
            window.press(Qt::Key_T);
            window.click(second.front());
            window.click(second.back());
            COMPARE_NEAR(window.findingAt(second[1])->pixels.length, lengthOf(second), 15);
            COMPARE_NEAR(window.findingAt(second[1])->pixels.meanWidth, 6, 0.5);

            window.press(Qt::Key_V);
            window.click({500, 150});
            window.press(Qt::Key_X);
            QCOMPARE(window.tally().findings, 2);
            window.press(QKeySequence::Undo);
            QCOMPARE(window.findingAt({500, 150})->status, Status::Pending);
            window.press(Qt::CTRL | Qt::Key_Y);
            window.press(Qt::SHIFT | Qt::Key_F5);
            QCOMPARE(window.findingAt({500, 150})->status, Status::Rejected);
            QCOMPARE(window.bannerText(), "");
            window.workspace()->map.lookAt({400, 300}, 3);
            QVERIFY(window.close());
        }

        Window window;
        window.drop({scratch / "High Street.tif"});
        QCOMPARE(window.workspace()->document.project()->file(), project);
        QCOMPARE(window.workspace()->map.viewport().centre, QPointF(400, 300));
        QCOMPARE(window.workspace()->map.viewport().zoom, 3);
        window.answer(Qt::CTRL | Qt::Key_E, toQt(scratch / "report"));
        const auto rows = readCsv(scratch / "report.csv");
        QCOMPARE(rows.size(), 2);
        QCOMPARE(rows[0]["status"] + rows[1]["status"], "acceptedaccepted");
    }

    void splitJoinDeleteAndRuler() {
        const Scratch scratch;
        Window window;
        window.drop({writeRoad(scratch / "road.tif")});
        window.press(Qt::Key_F5);
        window.press(Qt::Key_S);
        window.click({300, 152});
        COMPARE_NEAR(window.findingAt({150, 150})->pixels.length, 200, 8);
        window.press(Qt::Key_J);
        window.click({150, 150});
        window.click({800, 150});
        COMPARE_NEAR(window.findingAt({150, 150})->pixels.length, 800, 12);
        window.press(Qt::Key_V);
        window.dragThrough({{20, 20}, {990, 200}});
        window.press(Qt::Key_Delete);
        QCOMPARE(window.shownCracks().size(), 1);

        window.press(Qt::Key_M);
        window.dragThrough({{100, 100}, {400, 500}});
        QCOMPARE(window.workspace()->tools.ruler.reading(), "1.00 m");
    }

    void sensitivityChangesTheMaskAndCanBeUndone() {
        const Scratch scratch;
        Window window;
        window.drop({writeRoad(scratch / "road.tif")});
        window.press(Qt::Key_R);
        window.dragThrough({{100, 100}, {300, 300}});
        const int before = cv::countNonZero(window.cracks());
        QCOMPARE_GT(before, 0);
        auto* slider = window.findChild<QSlider*>("sensitivity");
        QTest::keyClick(slider, Qt::Key_End);
        window.settle();
        QCOMPARE_GT(cv::countNonZero(window.cracks()), before);
        window.press(QKeySequence::Undo);
        QCOMPARE(cv::countNonZero(window.cracks()), before);
        QCOMPARE(slider->value(), 50);
    }

    void editThatCannotBeStoredWaitsAndIsNotLost() {
        const Scratch scratch;
        Window window;
        window.drop({writeRoad(scratch / "road.tif")});
        Database saboteur(window.workspace()->document.project()->file(), false);
        saboteur.executeScript(
            "CREATE TRIGGER jam BEFORE INSERT ON tiles BEGIN SELECT RAISE(ABORT, 'the disk is full'); END");
        window.press(Qt::Key_B);
        QTest::mouseClick(&window.workspace()->map, Qt::LeftButton, {}, window.onScreen({500, 500}));
        QTRY_VERIFY_WITH_TIMEOUT(window.bannerText().contains("the disk is full"), 60'000);
        saboteur.executeScript("DROP TRIGGER jam");
        window.settle();
        QCOMPARE(window.cracks()(500, 500), 255);
        QCOMPARE(window.bannerText(), "");
    }

    void randomEditsUndosAndRedosMatchAPlainMask() {
        const Scratch scratch;
        Window window;
        window.drop({writeRoad(scratch / "road.tif")});
        window.press(Qt::Key_F5);
        // The centre is on a pixel's centre, so that each click is too.
        const Viewport& view = window.workspace()->map.viewport();
        window.workspace()->map.lookAt(view.middle() + QPointF(-20.5, -20.5), 1);
        std::vector<cv::Mat1b> states{window.cracks()};
        std::size_t now = 0;
        cv::RNG random(7);
        for (int step = 0; step < 120; ++step) {
            const int action = random.uniform(0, 10);
            if (action < 3) {
                window.press(action < 2 ? QKeySequence::Undo : QKeySequence(Qt::CTRL | Qt::Key_Y));
                now = action < 2 ? std::max<std::size_t>(now, 1) - 1 : std::min(now + 1, states.size() - 1);
            } else {
                Polyline points(3);
                for (cv::Point2f& point : points)
                    point = cv::Point(random.uniform(0, 200) * 4, random.uniform(0, 150) * 4);
                const bool eraser = action > 7, alt = random.uniform(0, 5) == 0;
                window.press(eraser ? Qt::Key_E : Qt::Key_B);
                window.press(random.uniform(0, 2) == 0 ? Qt::Key_BracketLeft : Qt::Key_BracketRight);
                window.dragThrough(points, alt ? Qt::AltModifier : Qt::NoModifier);
                const Toolbox& tools = window.workspace()->tools;
                const auto diameter = static_cast<float>((eraser ? tools.eraser : tools.brush).diameter());
                states.resize(++now);
                states.emplace_back(states.back().clone())
                    .setTo(eraser != alt ? 0 : 255, lineMask(size, points, diameter));
            }
            QVERIFY2(!cv::hasNonZero(window.cracks() != states[now]), qPrintable(QString("step %1").arg(step)));
            if (step % 10 == 9) {
                Project project(window.workspace()->document.project()->file());
                QVERIFY(comparable(window.shownCracks()) == measuredAfresh(project, 1));
            }
        }
    }
};

QTEST_MAIN(EditingTest)
#include "editing_test.moc"
