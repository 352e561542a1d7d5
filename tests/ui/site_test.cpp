#include "tests/support/window.h"
#include "ui/window/preprocessing_dialog.h"
#include "ui/window/report_dialog.h"

#include <QAction>
#include <QCheckBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

using namespace fissura;
using namespace fissura::test;

namespace {

const cv::Size size(1024, 768);
const Polyline along{{100, 300}, {900, 300}}, verge{{100, 700}, {900, 700}};

/// A road of 5 × 3.8 m with two cracks, open in the window.
struct Road : Survey {
    Road() : Survey(picture(), inUtm(0.005)) {
        setConfidence(lineMask(size, along, 9) | lineMask(size, verge, 9));
        window.drop({project.file()});
    }

    static cv::Mat3b picture() {
        cv::Mat3b image = pavement(size);
        drawCrack(image, along, 6);
        drawCrack(image, verge, 6);
        return image;
    }

    Window window;
};

QString reportTextOf(Project& project, const ReportDetails& details) {
    Site site(project);
    return ReportPages(Report::of(site, details, false, {}), {}).text();
}

} // namespace

class SiteTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { isolateFromDesktop(); }

private Q_SLOTS:
    void boxIsDrawnMovedResizedRelabelledAndUndone() {
        Road road;
        const auto box = [&] { return road.window.workspace()->document.selected().at(0)->box(); };
        road.window.press(Qt::Key_C);
        road.window.dragThrough({{200, 400}, {400, 550}});
        QCOMPARE_GT(box().iou({200, 400, 400, 550}), 0.97);
        road.window.dragThrough({{300, 480}, {500, 480}});
        road.window.dragThrough({{600, 550}, {700, 600}});
        QCOMPARE_GT(box().iou({400, 400, 700, 600}), 0.97);
        road.window.press(Qt::Key_K);
        QCOMPARE(box().label, BoxClass::Repair);
        COMPARE_NEAR(road.account().whole.areas.at("repair").sum(), 1.5, 0.04);
        road.window.press(Qt::SHIFT | Qt::Key_F5);
        QCOMPARE(box().label, BoxClass::Repair);
        road.window.press(Qt::Key_X);
        QVERIFY(!road.account().whole.areas.contains("repair"));
        for (int step = 0; step < 4; ++step)
            road.window.press(QKeySequence::Undo);
        QCOMPARE_GT(box().iou({200, 400, 400, 550}), 0.97);
        QCOMPARE(box().label, BoxClass::Pothole);
    }

    void drawnRoadDimsTheVergeAndKeepsReviewOffIt() {
        Road road;
        const int bright = road.window.colourAt({500, 620}).lightness();
        road.window.press(Qt::Key_W);
        road.window.click({10, 350});
        road.window.click({1010, 350});
        road.window.answer([&] { road.window.click({1010, 350}); }, "2");
        QCOMPARE(road.project.plan().width, 2);
        QCOMPARE_LT(road.window.colourAt({500, 620}).lightness(), 0.7 * bright);
        QCOMPARE(road.window.workspace()->model.rowCount(), 1);
        QCOMPARE(road.window.findingAt({500, 300})->assessment.type, "longitudinal");

        road.window.press(Qt::Key_Z);
        road.window.dragThrough({{300, 200}, {500, 200}, {500, 400}, {300, 400}});
        COMPARE_NEAR(road.window.tally().crackMetres, 3, 0.06);
        road.window.click({400, 250});
        COMPARE_NEAR(road.window.tally().crackMetres, 4, 0.06);
        road.window.press(Qt::Key_O);
        road.window.answer([&] { road.window.dragThrough({{600, 400}, {800, 400}, {800, 500}}); }, "<i>rut</i>");
        QCOMPARE(road.window.findingAt({750, 430})->assessment.type, "<i>rut</i>");
        for (int step = 0; step < 5; ++step)
            road.window.press(QKeySequence::Undo);
        QCOMPARE(road.window.workspace()->model.rowCount(), 2);
    }

    void knownLengthSetsTheScale() {
        Road road;
        road.window.press(Qt::Key_M);
        road.window.dragThrough({{100, 500}, {900, 500}});
        road.window.answer(Qt::CTRL | Qt::Key_G, "2,4");
        QCOMPARE(road.image().scale.source, ScaleSource::User);
        COMPARE_NEAR(road.image().scale.gsdMm, 3, 0.01);
    }

    void surveyMapLeadsToThePlaceThatIsClicked() {
        Road road;
        Workspace& workspace = *road.window.workspace();
        road.window.press(Qt::SHIFT | Qt::Key_M);
        QVERIFY(workspace.surveyMap.isVisible());
        QTest::mouseClick(&workspace.surveyMap, Qt::LeftButton, {},
                          workspace.surveyMap.rect().center() - QPoint(0, 24));
        QVERIFY(workspace.map.isVisible());
        QCOMPARE_LT(QLineF(workspace.map.viewport().centre, {512, 384}).length(), 3);
    }

    void preprocessingIsPreviewedWithBothHistograms() {
        Road road;
        const QColor before = road.window.colourAt({500, 500});
        road.window.findChild<QAction*>("preprocessing")->trigger();
        auto* dialog = road.window.findChild<PreprocessingDialog*>();
        dialog->findChild<QCheckBox*>("threshold")->click();
        dialog->findChildren<QDoubleSpinBox*>().last()->setValue(250);
        road.window.settle();
        QCOMPARE(road.window.colourAt({500, 500}), QColor(Qt::black));
        dialog->findChild<QCheckBox*>("threshold")->click();
        QTRY_VERIFY(dialog->isSettled());
        const auto peakOf = [&](int series) {
            return std::ranges::max(dialog->findChild<ChartView*>()->chart().series.at(series).points, {}, &QPointF::y)
                .x();
        };
        QCOMPARE_LT(peakOf(0), peakOf(1) / 2);
        dialog->findChild<QCheckBox*>("median")->click();
        dialog->close();
        road.window.settle();
        QCOMPARE(road.window.colourAt({500, 500}), before);
    }

    void reportIsADraftUntilReviewedAndKeepsTextAsText() {
        Road road;
        ReportDialog dialog(*road.window.workspace(), false);
        QTRY_VERIFY_WITH_TIMEOUT(dialog.findChild<QListWidget*>("pages")->count() >= 5, 60'000);
        QTest::keyClicks(dialog.findChild<QLineEdit*>(), "<b>A1</b> %1 & co");
        road.window.settle();
        ReportDetails details = ReportDetails::of(road.project);
        const QString draft = reportTextOf(road.project, details);
        for (const char* text : {"<b>A1</b> %1 & co", "DRAFT", "8.0 m", "Page 5 of 5", "FHWA LTPP",
                                 "tells high from medium", "reviewed 0 of 2", "Signature"})
            VERIFY_CONTAINS(draft, text);
        road.window.press(QKeySequence::SelectAll);
        road.window.press(Qt::Key_Return);
        details.units = Units::Us;
        const QString signedOff = reportTextOf(road.project, details);
        QVERIFY(!signedOff.contains("DRAFT"));
        VERIFY_CONTAINS(signedOff, QString("%1 ft").arg(road.tally().crackMetres / 0.3048, 0, 'f', 1));
        QCOMPARE(Quantities(Units::Metric).chainage(1999.96), "2+000.0");
        QCOMPARE(Quantities(Units::Us).chainage(1250), "41+01");
    }

    void finishedTilesTrainAModelThatTheInspectorMayTake() {
        Road road;
        Workspace& workspace = *road.window.workspace();
        road.window.press(Qt::Key_I);
        road.window.click({200, 200});
        QCOMPARE(workspace.map.openTile(), cv::Rect(0, 0, 512, 512));
        road.window.press(Qt::Key_Y);
        const auto button = [&](const char* name) { return workspace.fineTuning.findChild<QPushButton*>(name); };
        const QLabel& message = *workspace.fineTuning.findChild<QLabel*>("message");
        button("start")->click();
        QTRY_VERIFY_WITH_TIMEOUT(message.text().contains("for validation too"), 60'000);

        road.window.press(Qt::Key_N);
        QVERIFY(!workspace.map.openTile().empty() && workspace.map.openTile().tl() != cv::Point());
        road.window.press(Qt::Key_U);
        QCOMPARE(workspace.document.facts()->tiles.size(), 2);
        workspace.fineTuning.show();
        QTRY_COMPARE_WITH_TIMEOUT(workspace.fineTuning.findChild<QLabel*>("tiles")->text(),
                                  "Finished tiles: 1 for training and 1 for validation", 60'000);
        button("start")->click();
        QTRY_VERIFY_WITH_TIMEOUT(message.text().contains("left"), 120'000);
        QTimer::singleShot(0, [] { QApplication::activeModalWidget()->close(); });
        QVERIFY(!road.window.closeProject());
        button("stop")->click();
        QTRY_VERIFY_WITH_TIMEOUT(button("adopt")->isVisible(), 120'000);
        QCOMPARE(road.project.modelFingerprint(ModelKind::Masks), "");
        button("adopt")->click();
        workspace.jobs.detect({.images = {road.id}, .again = true});
        road.window.settle();
        const std::string fingerprint = road.project.modelFingerprint(ModelKind::Masks);
        QVERIFY(!fingerprint.empty() && road.project.detected(road.id).at({}).starts_with(fingerprint));
    }
};

QTEST_MAIN(SiteTest)
#include "site_test.moc"
