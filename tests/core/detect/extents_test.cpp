#include "tests/support/survey.h"

#include <gdal_priv.h>

#include <atomic>

using namespace fissura;
using namespace fissura::test;

namespace {

struct CountingSegmenter : Segmenter {
    void segment(PixelView rgb, PixelView confidence) const override {
        pixels += rgb.width * rgb.height;
        shippedSegmenter().segment(rgb, confidence);
    }

    std::string fingerprint() const override { return "counting"; }

    mutable std::atomic<int> pixels = 0;
};

} // namespace

/// Where an image ends, be that at its edge or where its valid pixels do.
class ExtentsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void crackAlongTheEdgeIsOneCrack() {
        for (const auto& [size, x] : {std::pair{cv::Size(5184, 3888), 5160.F}, {{31, 4000}, 15.F}}) {
            Polyline line;
            for (int y = 0; y < size.height; y += 4)
                line.emplace_back(x + 2 * std::sin(y / 23.0) + std::sin(y / 7.3), y);
            cv::Mat3b image = pavement(size);
            drawCrack(image, line, 6);
            Survey survey(image);
            survey.detect({.threads = 2});
            QCOMPARE(survey.findings().size(), 1);
            COMPARE_NEAR(survey.tally().crackPixels, lengthOf(line), 0.02 * lengthOf(line));
        }
    }

    void tilesThatAreWhollyInvalidCostNothing() {
        const cv::Size size(5000, 500);
        cv::Mat3b image = pavement(size);
        for (const float left : {100.F, 3000.F})
            drawCrack(image, meander({left, 100}, {left + 500, 400}), 6);
        cv::Mat1b valid = cv::Mat1b::zeros(size);
        valid.colRange(0, 800) = 255;
        cv::Mat withAlpha;
        cv::merge(std::vector<cv::Mat>{image, valid}, withAlpha);
        const auto addMask = [&](GDALDataset& dataset) {
            dataset.CreateMaskBand(GMF_PER_DATASET);
            QCOMPARE(dataset.GetRasterBand(1)->GetMaskBand()->RasterIO(
                         GF_Write, 0, 0, size.width, size.height, valid.data, size.width, size.height, GDT_Byte, 0, 0),
                     CE_None);
        };
        for (const auto& [picture, options] :
             {std::pair{withAlpha, ImageOptions{.creation = "PHOTOMETRIC=RGB ALPHA=YES"}},
              {image, {.adjust = addMask}}}) {
            Survey survey(picture, options);
            const CountingSegmenter segmenter;
            DetectionJob{.images = {survey.id}}.run(survey.project, segmenter, {});
            QCOMPARE(survey.findings().size(), 1);
            QCOMPARE_LT(segmenter.pixels.load(), size.area() / 2);
        }
    }
};

QTEST_GUILESS_MAIN(ExtentsTest)
#include "extents_test.moc"
