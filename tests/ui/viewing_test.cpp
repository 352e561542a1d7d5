#include "tests/support/window.h"
#include "ui/convert.h"

#include <QApplication>
#include <QCheckBox>
#include <QDockWidget>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QStandardPaths>
#include <QToolButton>
#include <QWheelEvent>

using namespace fissura;
using namespace fissura::test;

namespace {

bool isGrey(const QColor& colour) {
    return colour.hsvSaturation() < 20;
}

} // namespace

class ViewingTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { isolateFromDesktop(); }

private Q_SLOTS:
    void wheelZoomsAtTheCursorAndDragsPan() {
        Survey survey(pavement({3000, 2000}), {georeferenceIn("EPSG:32632", {500'000, 0.002, 0, 5e6, 0, -0.002})});
        Window window;
        window.drop({survey.project.file()});
        MapView& map = window.workspace()->map;
        const Viewport& view = map.viewport();
        QVERIFY(view.visible().adjusted(-1, -1, 1, 1).contains(QRectF(0, 0, 3000, 2000)));

        const QPointF cursor(300, 400), under = view.toImage(cursor);
        QWheelEvent wheel(cursor, {}, {}, {0, 600}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&map, &wheel);
        QCOMPARE_GT(view.zoom, 1);
        QCOMPARE_LT((view.toImage(cursor) - under).manhattanLength(), 0.01);

        window.press(Qt::Key_1);
        window.press(Qt::Key_B);
        const QPointF before = view.centre;
        const cv::Point2f from = toCv(before);
        window.dragThrough({from, from - cv::Point2f(100, 0)}, {}, Qt::MiddleButton);
        QTest::keyPress(&map, Qt::Key_Space);
        window.dragThrough({from, from - cv::Point2f(0, 50)});
        QTest::keyRelease(&map, Qt::Key_Space);
        QCOMPARE(view.centre, before + QPointF(100, 50));
        QVERIFY(!survey.image().hasMarks);
        VERIFY_CONTAINS(window.findChild<QLabel*>("position")->text(), "45.153");
        // Other ground is now under the cursor.
        window.press(Qt::Key_F);
        QCOMPARE(window.findChild<QLabel*>("position")->text(), "");
    }

    void hairlineShowsZoomedOutUntilHIsHeld() {
        const cv::Size size(6000, 1000);
        Survey survey(cv::Mat3b(size, cv::Vec3b::all(128)), {.creation = "TILED=YES"});
        survey.setConfidence(lineMask(size, {{100, 501}, {5900, 501}}, 1));
        Window window;
        window.drop({survey.project.file()});
        window.findChild<QCheckBox*>("centrelines")->click();
        const auto showsCrack = [&] {
            return !isGrey(window.colourAt({3000, 498})) || !isGrey(window.colourAt({3000, 503}));
        };
        QVERIFY(showsCrack());
        QTest::keyPress(window.focusWidget(), Qt::Key_H);
        QVERIFY(!showsCrack());
        QTest::keyRelease(window.focusWidget(), Qt::Key_H);
        QVERIFY(showsCrack());
    }

    void mosaicWithoutOverviewsGetsThemInTheCache() {
        cv::Mat3b image(4100, 4200, cv::Vec3b(200, 40, 40));
        image.rowRange(2050, 4100) = cv::Vec3b(40, 40, 200);
        Survey survey(image);
        Window window;
        window.drop({survey.project.file()});
        window.press(Qt::Key_Minus);
        QTRY_VERIFY_WITH_TIMEOUT(!window.workspace()->map.layers().thumbnail().isNull(), 120'000);
        window.settle();
        COMPARE_NEAR(window.colourAt({2000, 2000}).red(), 200, 5);
        COMPARE_NEAR(window.colourAt({2000, 2100}).blue(), 200, 5);
        const QDir cache(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/fissura/overviews");
        QCOMPARE(cache.entryList(QDir::Files | QDir::Hidden).size(), 1);
    }

    void failuresShowWithTheirCause() {
        const Scratch scratch;
        Window window;
        window.drop({writeText(scratch / "<b>notes.fissura", std::string(500, 'x'))});
        VERIFY_CONTAINS(window.bannerText(), "<b>notes.fissura: not a Fissura project");
        writeImage(scratch / "flight/a.jpg", pavement({300, 200}));
        writeText(scratch / "flight/b.jpg", "");
        window.drop({scratch / "flight"});
        window.press(Qt::CTRL | Qt::Key_F5);
        VERIFY_CONTAINS(window.bannerText(), "b.jpg: the file is empty");
        const auto& images = window.workspace()->document.images();
        QCOMPARE(images.at(0).state(), ImageState::Done);
        QCOMPARE(images.at(1).state(), ImageState::Failed);
        window.press(Qt::SHIFT | Qt::Key_D);
        VERIFY_CONTAINS(window.workspace()->map.layers().problem(), "the file is empty");
    }

    void missingImageCanBeRelinked() {
        Survey survey(cv::Mat3b(200, 300, cv::Vec3b(40, 200, 40)));
        std::filesystem::rename(survey.image().file, survey.scratch / "moved.tif");
        Window window;
        window.drop({survey.project.file()});
        VERIFY_CONTAINS(window.workspace()->map.layers().problem(), "no such file");
        window.answer(Qt::CTRL | Qt::Key_L, toQt(survey.scratch / "moved.tif"));
        QCOMPARE(window.workspace()->map.layers().problem(), "");
        QCOMPARE(window.colourAt({150, 100}), QColor(40, 200, 40));
    }

    void stoppingDropsTheQueueAndKeepsTheWindowWorking() {
        Survey survey(pavement({3000, 2000}));
        Window window;
        window.drop({survey.project.file()});
        for (int i = 0; i < 3; ++i)
            QTest::keySequence(window.focusWidget(), Qt::SHIFT | Qt::Key_F5);
        QCOMPARE(window.workspace()->jobs.unfinished(), 3);
        QTest::mouseClick(window.findChild<QToolButton*>("stop"), Qt::LeftButton);
        window.settle();
        VERIFY_CONTAINS(window.findChild<QLabel*>("message")->text(), "Stopped");
        window.press(Qt::Key_F5);
        QCOMPARE(survey.image().state(), ImageState::Done);
    }

    void welcomePageLeadsBackToTheProjectAndItsLayout() {
        Survey survey(pavement({300, 200}));
        Window window;
        window.drop({survey.project.file()});
        window.findChild<QDockWidget*>("layersDock")->close();
        window.press(Qt::CTRL | Qt::Key_W);
        QVERIFY(window.workspace() == nullptr);
        const auto* recent = window.findChild<QListWidget*>("recent");
        QTest::mouseClick(recent->viewport(), Qt::LeftButton, {}, recent->visualItemRect(recent->item(0)).center());
        window.settle();
        QCOMPARE(window.workspace()->document.project()->file(), survey.project.file());
        QVERIFY(window.findChild<QDockWidget*>("findingsDock")->isVisible());
        QVERIFY(!window.findChild<QDockWidget*>("layersDock")->isVisible());
        window.resetLayout();
    }

    void themesDifferAndNoShortcutIsTakenTwice() {
        const Window window;
        window.findChild<QAction*>("dark")->trigger();
        QCOMPARE_LT(QApplication::palette().window().color().lightness(), 80);
        window.findChild<QAction*>("light")->trigger();
        QCOMPARE_GT(QApplication::palette().window().color().lightness(), 200);
        std::set<QKeySequence> taken;
        for (const QAction* action : window.findChildren<QAction*>())
            for (const QKeySequence& keys : action->shortcuts())
                QVERIFY2(!keys.isEmpty() && taken.insert(keys).second, qPrintable(action->text()));
    }
};

QTEST_MAIN(ViewingTest)
#include "viewing_test.moc"
