#include "core/survey/intake.h"
#include "tests/support/window.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableView>

using namespace fissura;
using namespace fissura::test;

namespace {

const cv::Size size(1000, 700);

cv::Point2f onCrack(int number) {
    return {110, static_cast<float>(100 * number)};
}

/// Five cracks down the image, numbered from 1. Each is longer than the last, and less certain.
class Road : public Survey {
public:
    Road() : Survey(cv::Mat3b(size, cv::Vec3b::all(128))) {
        cv::Mat1b confidence = cv::Mat1b::zeros(size);
        for (int number = 1; const float length : {30.F, 45.F, 200.F, 400.F, 800.F}) {
            const cv::Point2f start = onCrack(number) - cv::Point2f(10, 0);
            confidence.setTo(255 - 20 * number++, lineMask(size, {start, start + cv::Point2f(length, 0)}, 7));
        }
        setConfidence(confidence);
        apply({.scale = Scale{ScaleSource::User, 2}});
        window.drop({project.file()});
    }

    std::set<FindingId> selection() const { return window.workspace()->document.selection(); }
    Status statusOf(int number) const { return window.findingAt(onCrack(number))->status; }
    QTableView& table() const { return *window.findChild<QTableView*>("findingsTable"); }

    Window window;
};

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { isolateFromDesktop(); }

private Q_SLOTS:
    void oneKeyJudgesAFindingAndGoesOn() {
        Road road;
        road.window.press(Qt::Key_D);
        QCOMPARE(road.selection(), {5});
        COMPARE_NEAR(road.window.workspace()->map.viewport().centre.y(), 500, 2);
        road.window.press(Qt::Key_Return);
        road.window.press(Qt::Key_X);
        QCOMPARE(road.selection(), {3});
        QCOMPARE(road.statusOf(5), Status::Accepted);
        QCOMPARE(road.statusOf(4), Status::Rejected);
        road.window.press(Qt::Key_A);
        QCOMPARE(road.selection(), {5});
        road.window.press(Qt::CTRL | Qt::SHIFT | Qt::Key_D);
        road.window.press(Qt::Key_D);
        QCOMPARE(road.selection(), {3});
    }

    void keysFasterThanTheDiskJudgeEachFindingOnce() {
        Road road;
        road.window.press(Qt::Key_D);
        for (int i = 0; i < 8; ++i)
            QTest::keyClick(road.window.focusWidget(), i % 2 == 0 ? Qt::Key_Return : Qt::Key_X);
        road.window.settle();
        QCOMPARE(road.window.tally().findings, 3);
        QCOMPARE(road.window.tally().pending, 0);
        QCOMPARE(road.window.workspace()->document.history().undoStack().count(), 5);
    }

    void reviewGoesOnInTheNextImage() {
        Road road;
        const ImageId next =
            addImages(road.project, {writeImage(road.scratch / "next.png", pavement(size, 2))}, {}, {}).images.at(0);
        applyEdit(road.project, {.image = next, .confidence = packTiles(lineMask(size, {{50, 50}, {500, 50}}, 5), {})},
                  Imagery(road.project.image(next)));
        Document& document = road.window.workspace()->document;
        QTRY_VERIFY_WITH_TIMEOUT(document.images().size() == 2 && document.tallyOf(next).value_or(Tally()).pending == 1,
                                 60'000);
        road.window.press(QKeySequence::SelectAll);
        road.window.press(Qt::Key_Return);
        QCOMPARE(document.current()->id, next);
        QCOMPARE(road.selection(), {6});

        // Undo shows the image that it changes.
        road.window.press(QKeySequence::Undo);
        QCOMPARE(document.current()->id, road.id);
        QCOMPARE(road.window.tally().pending, 5);
    }

    void tableAndMapFollowEachOther() {
        Road road;
        road.window.click(onCrack(3));
        QCOMPARE(road.table().selectionModel()->selectedRows().at(0).data().toString(), "3");
        const QHeaderView& header = *road.table().horizontalHeader();
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                          {header.sectionViewportPosition(FindingsModel::Length) + 20, 8});
        QTest::mouseClick(road.table().viewport(), Qt::LeftButton, {}, {10, 5});
        QCOMPARE(road.selection(), {1});
        COMPARE_NEAR(road.window.workspace()->map.viewport().centre.y(), 100, 2);
    }

    void shortCracksAreRejectedInOneStep() {
        Road road;
        road.window.answer(Qt::CTRL | Qt::Key_R, "9,5");
        QCOMPARE(road.window.tally().findings, 3);
        road.window.press(QKeySequence::Undo);
        QCOMPARE(road.window.tally().pending, 5);

        road.window.findChild<QDoubleSpinBox*>("shorterThan")->setValue(50);
        road.window.press(QKeySequence::SelectAll);
        road.window.press(Qt::Key_X);
        QCOMPARE(road.window.tally().findings, 2);
        road.window.findChild<QComboBox*>("show")->setCurrentText("Rejected");
        road.window.press(Qt::Key_D);
        road.window.press(Qt::Key_Return);
        QCOMPARE(road.statusOf(3), Status::Accepted);
    }

    void typingANoteTriggersNoShortcutAndIsNeverLost() {
        Road road;
        road.window.click(onCrack(4));
        QTest::mouseClick(road.window.findChild<QLineEdit*>("note"), Qt::LeftButton);
        road.window.type("<b>x</b> had a dent");
        road.window.press(Qt::Key_Return);
        QCOMPARE(road.window.findingAt(onCrack(4))->remark.note, "<b>x</b> had a dent");
        QCOMPARE(road.window.tally().pending, 5);

        road.window.press(Qt::Key_D);
        QTest::mouseClick(road.window.findChild<QLineEdit*>("note"), Qt::LeftButton);
        road.window.type("unconfirmed");
        QVERIFY(road.window.close());
        QCOMPARE(road.findings().at(2).remark.note, "unconfirmed");
    }

    void manyAreRetypedAndRatedAtOnce() {
        Road road;
        road.window.click(onCrack(4));
        road.window.click(onCrack(5), Qt::ShiftModifier);
        road.window.findChild<QComboBox*>("type")->setFocus();
        road.window.type("Joint");
        road.window.press(Qt::Key_Return);
        QTest::keyClick(road.window.findChild<QComboBox*>("severity"), Qt::Key_End);
        road.window.settle();
        for (const int number : {4, 5})
            QCOMPARE(road.window.findingAt(onCrack(number))->remark, (Remark{"joint", Severity::High}));
        COMPARE_NEAR(road.window.tally().crackPixels, 275, 6);
    }

    void contactSheetJudgesWhatIsPicked() {
        Road road;
        road.window.press(Qt::Key_G);
        const ContactSheet& sheet = road.window.workspace()->sheet;
        for (const int row : {0, 2})
            QTest::mouseClick(sheet.viewport(), Qt::LeftButton, Qt::ControlModifier,
                              sheet.visualRect(sheet.model()->index(row, 0)).center());
        road.window.press(Qt::Key_X);
        QCOMPARE(road.statusOf(5), Status::Rejected);
        QCOMPARE(road.statusOf(3), Status::Rejected);
        QCOMPARE(sheet.model()->rowCount(), 3);
    }

    void scaleCanBeTypedWithEitherDecimalMark() {
        Road road;
        for (const char* typed : {"2,5", "2.5"}) {
            road.window.answer(Qt::CTRL | Qt::Key_G, typed);
            QCOMPARE(road.image().scale.gsdMm, 2.5);
            road.window.press(QKeySequence::Undo);
            QCOMPARE(road.image().scale.gsdMm, 2);
        }
    }
};

QTEST_MAIN(ReviewTest)
#include "review_test.moc"
