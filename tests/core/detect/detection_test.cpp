#include "core/detect/segmentation.h"
#include "core/survey/intake.h"
#include "tests/support/survey.h"

#include <gdal_priv.h>
#include <opencv2/imgproc.hpp>

using namespace fissura;
using namespace fissura::test;

namespace {

cv::Mat1b cracksIn(const cv::Mat3b& image) {
    return segmentImage(shippedSegmenter(), {.area = {{}, image.size()}, .rgb = image}) >= defaultThreshold;
}

/// Six tiles of the network, with cracks across and along their borders.
cv::Mat3b crackedRoad() {
    cv::Mat3b image = pavement({2300, 1300});
    drawCrack(image, meander({100, 1024}, {2200, 1024}), 5);
    drawCrack(image, meander({900, 100}, {1200, 800}), 9);
    drawCrack(image, meander({2048, 100}, {2048, 700}), 3);
    return image;
}

/// Stands for a device with room for only so many pixels.
class CrampedSegmenter : public Segmenter {
public:
    explicit CrampedSegmenter(int pixels) : pixels_(pixels) {}

    void segment(PixelView rgb, PixelView confidence) const override {
        if (rgb.width * rgb.height > pixels_)
            throw std::bad_alloc();
        shippedSegmenter().segment(rgb, confidence);
    }

    std::string fingerprint() const override { return "cramped"; }

private:
    int pixels_;
};

} // namespace

class DetectionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void plainDarkCracksOfAnyWidthAreFound_data() {
        QTest::addColumn<float>("width");
        for (const float width : {2.F, 3.F, 5.F, 7.F, 12.F, 20.F, 30.F, 40.F})
            QTest::addRow("%g px", width) << width;
    }

    void plainDarkCracksOfAnyWidthAreFound() {
        QFETCH(float, width);
        for (const Polyline& line : {meander({80, 100}, {720, 400}), Polyline{{80, 250}, {720, 250}}}) {
            cv::Mat3b image = pavement({800, 500});
            drawCrack(image, line, width);
            Survey survey(image);
            survey.detect();
            COMPARE_NEAR(survey.tally().crackPixels, lengthOf(line), 0.05 * lengthOf(line));
        }
    }

    void soundPavementPaintAndShadowAreLeftAlone() {
        cv::Mat3b image = pavement({900, 600});
        image(cv::Rect(100, 0, 60, 600)) += cv::Scalar::all(95);
        drawCrack(image, {{800, -100}, {600, 700}}, 300, 0.55);
        QCOMPARE_LT(cv::countNonZero(cracksIn(image)), 100);
    }

    void tileBordersLeaveNoSeam() {
        Survey survey(crackedRoad());
        survey.detect({.threads = 2});
        QCOMPARE(survey.findings().size(), 3);
        QVERIFY(!cv::hasNonZero(survey.mask() != cracksIn(crackedRoad())));
    }

    void croppingLeavesTheInteriorAlone() {
        const cv::Rect crop(384, 128, 1900, 1150);
        const cv::Rect interior = grown({{}, crop.size()}, -128);
        QCOMPARE_GE(iouOf(cracksIn(crackedRoad())(crop)(interior), cracksIn(crackedRoad()(crop).clone())(interior)),
                    0.97);
    }

    void deviceThatRunsOutOfMemoryGetsSmallerParts() {
        const Pixels road{.area = {0, 0, 2300, 1300}, .rgb = crackedRoad()};
        QCOMPARE_GE(iouOf(segmentImage(CrampedSegmenter(600'000), road) >= defaultThreshold, cracksIn(road.rgb)), 0.97);
        VERIFY_CONTAINS(failureOf([&] { segmentImage(CrampedSegmenter(1000), road); }), "not enough free memory");
    }

    void threadsChangeNothing() {
        Survey one(crackedRoad()), many(crackedRoad());
        one.detect({.threads = 1});
        many.detect({.threads = 7});
        QCOMPARE(one.findings(), many.findings());
    }

    void anySizeWorks() {
        for (const cv::Size size : {cv::Size(1, 1), {2, 300}, {31, 4000}, {1025, 33}}) {
            Survey survey(pavement(size));
            survey.detect();
            QCOMPARE(survey.image().state(), ImageState::Done);
            QVERIFY(survey.findings().empty());
        }
    }

    void stoppedMosaicResumesToTheSameResult() {
        cv::Mat3b image = pavement({26'000, 200});
        drawCrack(image, meander({100, 100}, {25'900, 100}), 5);
        Survey whole(image, {.creation = "TILED=YES"}), stopped(image, {.creation = "TILED=YES"});
        whole.detect();
        std::stop_source stop;
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, stopped.detect({.stored = [&](const Outcome&) { stop.request_stop(); }}, {stop.get_token()}));
        QCOMPARE(stopped.image().state(), ImageState::Partial);
        std::size_t tilesRedone = 0;
        stopped.detect({.stored = [&](const Outcome& outcome) { tilesRedone += outcome.tiles.size(); }});
        QCOMPARE_LT(tilesRedone, maskGrid.keysIn(stopped.image().bounds()).size());
        QCOMPARE(stopped.findings().size(), 1);
        QCOMPARE(stopped.findings(), whole.findings());
        QCOMPARE(stopped.detect().detected, 0);
        QCOMPARE(stopped.detect({.again = true}).detected, 1);
    }

    void areaChangesNothingOutsideIt() {
        Survey survey(crackedRoad());
        const cv::Rect area(900, 900, 700, 300);
        survey.detect({.area = area});
        QCOMPARE(survey.image().state(), ImageState::Partial);
        QCOMPARE(cv::countNonZero(survey.mask()), cv::countNonZero(cracksIn(crackedRoad())(area)));
        survey.detect();
        const auto whole = survey.findings();
        survey.detect({.area = area});
        QCOMPARE(survey.image().state(), ImageState::Done);
        QCOMPARE(survey.findings(), whole);
    }

    void nothingIsFoundOnOrAlongWhatIsInvalid() {
        const Polyline line = meander({500, 400}, {1000, 500});
        cv::Mat1b outside(900, 1400, 255);
        cv::fillConvexPoly(outside, std::vector<cv::Point>{{200, -5}, {1410, 250}, {1200, 905}, {-10, 650}}, 0);
        const auto noData = [](GDALDataset& dataset) {
            for (GDALRasterBand* band : dataset.GetBands())
                band->SetNoDataValue(1);
        };
        for (const auto& [fill, options] : {std::pair{1, ImageOptions{.adjust = noData}},
                                            {0, {}},
                                            {255, {}},
                                            {0, {.creation = "COMPRESS=JPEG PHOTOMETRIC=YCBCR TILED=YES"}}}) {
            cv::Mat3b image = pavement(outside.size());
            drawCrack(image, line, 6);
            Survey survey(image.setTo(fill, outside), options);
            survey.detect();
            QCOMPARE(survey.findings().size(), 1);
            QVERIFY(!cv::hasNonZero(survey.mask() & ~lineMask(outside.size(), line, 40)));
        }
    }

    void damagedImageFailsAndIsNeverCalledSound() {
        const Scratch scratch;
        Survey survey(pavement({600, 400}), {}, "road.jpg");
        const std::string whole = contentOf(survey.image().file);
        relink(survey.project, survey.id, writeText(scratch / "cut.jpg", whole.substr(0, whole.size() / 2)));
        QCOMPARE(survey.detect().failed, 1);
        QCOMPARE(survey.image().state(), ImageState::Failed);
    }
};

QTEST_GUILESS_MAIN(DetectionTest)
#include "detection_test.moc"
