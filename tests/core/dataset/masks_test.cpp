#include "core/dataset/mask_scores.h"
#include "core/dataset/samples.h"
#include "tests/support/images.h"
#include "tests/support/scratch.h"

using namespace fissura;
using namespace fissura::test;

class MasksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void scoresFollowTheirDefinitions() {
        cv::Mat1b labels = cv::Mat1b::zeros(20, 11), found = cv::Mat1b::zeros(20, 11);
        labels.rowRange(4, 8) = MaskSample::crack;
        labels.col(10) = MaskSample::unknown;
        found.rowRange(6, 12) = 255;
        const MaskScores scores = MaskScores::of(found, labels);
        QCOMPARE(scores.iou(), 20.0 / 80);
        QCOMPARE(scores.meanIou(), (20.0 / 80 + 120.0 / 180) / 2);
        QCOMPARE(scores.precision(), 20.0 / 60);
        QCOMPARE(scores.recall(), 20.0 / 40);
        QCOMPARE(scores.f1(), 0.4);
        QCOMPARE(scores.accuracy(), 140.0 / 200);
        COMPARE_NEAR(scores.f1Within2Pixels().value_or(0), 0.8, 1e-12);
        QVERIFY(!MaskScores::of(cv::Mat1b::zeros(2, 2), cv::Mat1b::zeros(2, 2)).iou());
    }

    void boxesTeachOnlyWhatLiesOutsideThem() {
        const Scratch scratch;
        writeImage(scratch / "images/a.jpg", pavement({100, 100}));
        const auto withBox = [&](const std::string& xmax) {
            writeText(scratch / "annotations/a.xml",
                      "<annotation><object><bndbox><xmin>40</xmin><ymin>40.0</ymin><xmax>" + xmax +
                          "</xmax><ymax>60</ymax></bndbox></object></annotation>");
            return maskSetOf(openDataset(scratch.path())).load(0);
        };
        const MaskSample sample = withBox("\n 60 \n");
        QCOMPARE(sample.labels[50 * 100 + 50], MaskSample::unknown);
        QCOMPARE(sample.labels[50 * 100 + 90], MaskSample::sound);
        VERIFY_CONTAINS(failureOf([&] { withBox("wide"); }), "a.xml: a box has 'wide' for its xmax");
        VERIFY_CONTAINS(failureOf([&] { withBox("<"); }), "a.xml: not well-formed");
    }

    void imageWithoutAMaskIsNamed() {
        const Scratch scratch;
        VERIFY_CONTAINS(failureOf([&] { openDataset(scratch.path()); }), "not a dataset");
        writeImage(scratch / "images/a.jpg", pavement({10, 10}));
        writeImage(scratch / "masks/b.png", cv::Mat1b::zeros(10, 10));
        VERIFY_CONTAINS(failureOf([&] { openDataset(scratch.path()); }), "a.jpg: there is no file of the same name");
    }
};

QTEST_GUILESS_MAIN(MasksTest)
#include "masks_test.moc"
