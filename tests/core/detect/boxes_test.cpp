#include "core/dataset/box_scores.h"
#include "core/detect/box_grid.h"
#include "core/detect/preprocessing.h"
#include "core/detect/segmentation.h"
#include "core/detect/thorough.h"
#include "models/ernet/segmenter.h"
#include "tests/support/blob_detector.h"
#include "tests/support/survey.h"

#include <opencv2/imgproc.hpp>

using namespace fissura;
using namespace fissura::test;

namespace {

std::vector<Box> boxesIn(Survey& survey) {
    std::vector<Box> boxes;
    for (const FindingPointer& finding : survey.assessed())
        if (finding->label)
            boxes.push_back(finding->box());
    std::ranges::sort(boxes, {}, &Box::top);
    return boxes;
}

} // namespace

class BoxesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void objectThatSpansTilesIsOneBoxHoweverTheJobIsCut() {
        const std::vector<cv::Rect> patches{{300, 200, 3600, 120}, {1990, 1960, 130, 150}, {2300, 2000, 100, 100}};
        cv::Mat3b image(2300, 4200, cv::Vec3b::all(140));
        for (const cv::Rect patch : patches)
            image(patch) = cv::Vec3b::all(10);
        ImageOptions options = inUtm(0.005);
        options.creation = "TILED=YES";
        Survey survey(image, options);
        const BlobDetector blobs;
        std::stop_source stop;
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, survey.detect({.detector = &blobs, .stored = [&](const Outcome&) { stop.request_stop(); }},
                                     {stop.get_token()}));
        QCOMPARE(survey.image().state(), ImageState::Partial);
        survey.detect({.threads = 2, .detector = &blobs});
        const std::vector<Box> resumed = boxesIn(survey);
        QCOMPARE(resumed.size(), patches.size());
        for (std::size_t i = 0; i < patches.size(); ++i) {
            const cv::Rect2f patch = patches[i];
            QCOMPARE_GT(resumed[i].iou({patch.x, patch.y, patch.br().x, patch.br().y}), 0.95);
        }
        survey.detect({.again = true, .detector = &blobs});
        QCOMPARE(boxesIn(survey), resumed);
        survey.detect({.area = cv::Rect(2200, 1900, 300, 300), .detector = &blobs, .boxScore = 0.95});
        QCOMPARE(boxesIn(survey), (std::vector{resumed[0], resumed[1]}));
    }

    void imagesAreSeenAtTheWorkingResolutionAndNeverEnlarged() {
        const auto seenAs = [](cv::Size size, double gsdMm) {
            const BlobDetector blobs;
            BoxGrid::detect(blobs, {.area = {{}, size}, .rgb = cv::Mat3b(size, cv::Vec3b::all(140))},
                            Scale::checked(ScaleSource::User, gsdMm));
            return blobs.sizes;
        };
        QCOMPARE(seenAs({5184, 3888}, 2), (std::vector{cv::Size(1033, 775)}));
        QCOMPARE(seenAs({5184, 3888}, 0), (std::vector{cv::Size(1332, 999)}));
        QCOMPARE(seenAs({512, 31}, 0), (std::vector{cv::Size(512, 31)}));
        QCOMPARE(seenAs({512, 512}, 40), (std::vector{cv::Size(512, 512)}));
        QCOMPARE(seenAs({1, 1}, 0.5), (std::vector{cv::Size(1, 1)}));
    }

    void shippedDetectorBoxesACrackThatThenStandsForIt() {
        cv::Mat3b image = pavement({512, 512});
        drawCrack(image, meander({250, 60}, {262, 450}), 2, 0.5);
        Survey survey(image, inUtm(0.01));
        survey.detect({.detector = &shippedDetector(), .boxScore = 0.25});
        QVERIFY(!boxesIn(survey).empty());
        for (const FindingPointer& finding : survey.listed())
            QVERIFY(!finding->isPossibleMiss());
        for (const cv::Size size : {cv::Size(1, 1), {31, 1300}})
            QVERIFY(BoxGrid::detect(shippedDetector(), {.area = {{}, size}, .rgb = pavement(size)}).size() <= 100);
    }

    void preprocessingIsOpenCvsInTheOrderGiven() {
        const cv::Mat3b image = pavement({64, 48});
        cv::Mat expected, median, bilateral;
        cv::GaussianBlur(image, expected, {5, 5}, 1.5);
        cv::medianBlur(expected, median, 3);
        cv::bilateralFilter(median, bilateral, 5, 75, 75);
        const Preprocessing chain("gaussian:5:1.5+median+bilateral");
        QCOMPARE(cv::norm(chain(image), bilateral), 0);
        QCOMPARE(Preprocessing(chain.text()), chain);
        const cv::Mat3b greys(std::vector{cv::Vec3b::all(107), cv::Vec3b::all(108)}, true);
        QCOMPARE(cv::sum(Preprocessing("threshold")(greys))[1], 108);
        for (const char* wrong :
             {"", "median:4", "median:3:3", "sharpen", "gaussian:7:0,8", "threshold:255", "median+"})
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Preprocessing{wrong});
    }

    void scoresAreCocos() {
        BoxScores scores;
        const Box a{0, 0, 100, 100}, b{200, 0, 300, 100}, hole{0, 0, 50, 50, BoxClass::Pothole};
        const auto scored = [](Box box, float score) { return box.score = score, box; };
        scores.add({a, b}, {scored(a, 0.9F), scored(a, 0.8F), scored(b.mapped(1, 1, 0, 25), 0.7F)});
        scores.add({hole}, {scored({0, 0, 9, 9, BoxClass::Repair}, 0.1F)});
        // Full precision up to half the recall, and then two thirds while the second box's IoU of 0.6 is enough.
        const double half = 51.0 / 101, whole = half + 50.0 / 101 * 2 / 3;
        COMPARE_NEAR(scores.averagePrecision(BoxClass::Longitudinal, 0.5).value_or(0), whole, 1e-9);
        COMPARE_NEAR(scores.averagePrecision({}, 0.75).value_or(0), half / 2, 1e-9);
        COMPARE_NEAR(scores.averagePrecision().value_or(0), (3 * whole + 7 * half) / 20, 1e-9);
        QVERIFY(!scores.averagePrecision(BoxClass::Repair));
        COMPARE_NEAR(scores.bestBalance().score, 0.7, 1e-6);
    }

    void thoroughSegmentationTurnsEveryViewBack() {
        cv::Mat3b image = pavement({420, 260});
        const Polyline line{{30, 40}, {200, 60}, {260, 220}};
        drawCrack(image, line, 7);
        const auto careful =
            thorough(loadSegmenter(resolveModel({}, ModelKind::Masks), chooseDevice(DeviceChoice::Auto)));
        QCOMPARE_GT(iouOf(segmentImage(*careful, {.area = {{}, image.size()}, .rgb = image}) > 200,
                          lineMask(image.size(), line, 7)),
                    0.75);
    }
};

QTEST_GUILESS_MAIN(BoxesTest)
#include "boxes_test.moc"
