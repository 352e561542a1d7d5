#include "tests/support/survey.h"

#include <opencv2/imgproc.hpp>

#include <numbers>

using namespace fissura;
using namespace fissura::test;

namespace {

std::vector<Finding> measure(const cv::Mat1b& mask, cv::Mat3b image = {}) {
    Survey survey(image.empty() ? cv::Mat3b(mask.size(), cv::Vec3b::all(128)) : image);
    survey.setConfidence(mask);
    return survey.findings();
}

Polyline through(cv::Point2f centre, double degrees, float length) {
    const double angle = degrees * std::numbers::pi / 180;
    const cv::Point2f half(cv::Point2d(std::cos(angle), -std::sin(angle)) * (length / 2));
    return {centre - half, centre + half};
}

cv::Mat1b ragged(cv::Mat1b mask, int seed) {
    cv::Mat1f field, noise(mask.size());
    cv::RNG(seed).fill(noise, cv::RNG::NORMAL, 0, 110);
    cv::GaussianBlur(noise, noise, {}, 1);
    mask.convertTo(field, CV_32F);
    cv::GaussianBlur(field, field, {}, 1.5);
    return (field + noise > 128) & (field > 30);
}

} // namespace

class TracingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void lengthIsRightAtAnyAngleAcrossTiles_data() {
        QTest::addColumn<double>("degrees");
        QTest::addColumn<float>("width");
        for (const double degrees : {0.0, 10.0, 22.5, 45.0, 67.5, 90.0, 135.0, 160.0})
            for (const float width : {2.F, 7.F, 25.F})
                QTest::addRow("%g degrees, %g px", degrees, width) << degrees << width;
    }

    void lengthIsRightAtAnyAngleAcrossTiles() {
        QFETCH(double, degrees);
        QFETCH(float, width);
        const auto findings = measure(lineMask({1024, 1024}, through({512, 511.6F}, degrees, 900), width));
        QCOMPARE(findings.size(), 1);
        COMPARE_NEAR(findings[0].pixels.length, 900, 9);
        COMPARE_NEAR(std::remainder(orientationOf(findings[0].crack.centreline) - degrees, 180), 0, 0.5);
        COMPARE_NEAR(findings[0].crack.maskWidthMax, width, 1.3);
    }

    void raggedCurvesAndBranchesKeepTheirLength() {
        int pastOnePercent = 0;
        for (int seed = 1; seed <= 24; ++seed) {
            const cv::Size size(1000, 1000);
            const auto width = static_cast<float>(4 + seed % 6 * 2);
            const Polyline ends = through({500, 500}, seed * 29, 900);
            const Polyline trunk = meander(ends[0], ends[1]);
            const cv::Point2f fork = trunk[trunk.size() / 2];
            const Polyline branch = meander(fork, through(fork, seed * 29 + 75, 700)[1]);
            const bool branched = seed % 2 == 0;
            double length = 0;
            const auto findings =
                measure(ragged(lineMask(size, trunk, width) | lineMask(size, branched ? branch : trunk, width), seed));
            for (const Finding& finding : findings)
                length += finding.pixels.length;
            const double truth = lengthOf(trunk) + (branched ? lengthOf(branch) : 0);
            COMPARE_NEAR(length, truth, 0.0125 * truth);
            pastOnePercent += std::abs(length / truth - 1) > 0.01 ? 1 : 0;
        }
        QCOMPARE_LE(pastOnePercent, 1);
    }

    void veryWideCrackAlongATileBorderIsOneCrack() {
        const auto findings = measure(lineMask({1300, 600}, {{150, 250}, {1150, 262}}, 121));
        QCOMPARE(findings.size(), 1);
        COMPARE_NEAR(findings[0].pixels.length, 1000, 25);
        COMPARE_NEAR(findings[0].crack.maskWidthMax, 121, 2);
    }

    void branchesAddUpAndSpursDoNot() {
        const cv::Size size(900, 600);
        const auto findings =
            measure(lineMask(size, {{50, 300}, {850, 300}}, 11) | lineMask(size, {{400, 300}, {400, 100}}, 3) |
                    lineMask(size, {{600, 300}, {600, 312}}, 3));
        QCOMPARE(findings.size(), 2);
        COMPARE_NEAR(findings[0].pixels.length, 800, 4);
        COMPARE_NEAR(findings[1].pixels.length, 200, 4);
        QCOMPARE(findings[1].crack.maskWidthMax, 3.F);
    }

    void ringIsOneCrack() {
        cv::Mat1b mask = cv::Mat1b::zeros(600, 600);
        cv::circle(mask, {300, 300}, 200, 255, 5);
        const auto findings = measure(mask);
        QCOMPARE(findings.size(), 1);
        COMPARE_NEAR(findings[0].pixels.length, 400 * std::numbers::pi, 12);
    }

    void meshLosesNoLength() {
        cv::Mat1b mask = cv::Mat1b::zeros(700, 700);
        for (const float at : {100.F, 225.F, 350.F, 475.F, 600.F})
            mask |= lineMask(mask.size(), {{100, at}, {600, at}}, 5) | lineMask(mask.size(), {{at, 100}, {at, 600}}, 5);
        double length = 0;
        for (const Finding& finding : measure(mask))
            length += finding.pixels.length;
        COMPARE_NEAR(length, 5000, 100);
    }

    void onlySmallGapsAlongTheCrackAreBridged() {
        const auto pieces = [](const Polyline& second) {
            return measure(lineMask({600, 200}, {{20, 100}, {250, 100}}, 5) | lineMask({600, 200}, second, 5));
        };
        const auto bridged = pieces({{263, 100}, {520, 100}});
        QCOMPARE(bridged.size(), 1);
        COMPARE_NEAR(bridged[0].pixels.length, 500, 4);
        QCOMPARE(pieces({{290, 100}, {520, 100}}).size(), 2);
        QCOMPARE(pieces({{250, 112}, {520, 112}}).size(), 2);
    }

    void crackRunsToTheEdgeOfTheImage() {
        const auto findings = measure(lineMask({500, 200}, {{-50, 100}, {550, 100}}, 31));
        QCOMPARE(findings.size(), 1);
        COMPARE_NEAR(findings[0].pixels.length, 500, 2);
    }

    void specksAndSolidAreasAreNoCracks() {
        QVERIFY(measure(lineMask({300, 300}, {{100, 100}, {104, 100}}, 5)).empty());
        QVERIFY(measure(cv::Mat1b(700, 700, 255)).empty());
    }

    void widthComesFromTheImage_data() {
        QTest::addColumn<float>("width");
        for (const float width : {1.F, 2.F, 3.5F, 5.F, 8.F, 15.F, 30.F})
            QTest::addRow("%g px", width) << width;
    }

    void widthComesFromTheImage() {
        QFETCH(float, width);
        const Polyline line = meander({60, 80}, {640, 400});
        cv::Mat3b image = pavement({700, 480});
        drawCrack(image, line, width);
        const auto findings = measure(lineMask(image.size(), line, width + 4), image);
        QCOMPARE(findings.size(), 1);
        QCOMPARE(findings[0].crack.widthResolved, width > 3);
        if (width > 3)
            COMPARE_NEAR(findings[0].pixels.meanWidth, width, std::max(0.4, 0.04 * width));
        else
            QCOMPARE_GE(findings[0].pixels.meanWidth, width);
    }

    void shadowBesideACrackDoesNotWidenIt() {
        cv::Mat3b image = pavement({600, 200});
        image.rowRange(100, 200) *= 0.6;
        const Polyline line{{40, 100}, {560, 100}};
        drawCrack(image, line, 7, 0.2);
        COMPARE_NEAR(measure(lineMask(image.size(), line, 11), image).at(0).pixels.meanWidth, 7, 0.6);
    }

    void maskWithNothingUnderItIsUnresolved() {
        const Finding finding = measure(lineMask({400, 100}, {{20, 50}, {380, 50}}, 9)).at(0);
        QVERIFY(!finding.crack.widthResolved);
        COMPARE_NEAR(finding.pixels.meanWidth, 9, 0.2);
    }
};

QTEST_GUILESS_MAIN(TracingTest)
#include "tracing_test.moc"
