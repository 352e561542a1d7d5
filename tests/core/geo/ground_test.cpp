#include "core/geo/ground.h"
#include "tests/support/images.h"
#include "tests/support/scratch.h"

#include <opencv2/core.hpp>

using namespace fissura;
using namespace fissura::test;

namespace {

Ground groundOf(const std::string& crs, std::array<double, 6> transform) {
    const Georeference georeference = georeferenceIn(crs, transform);
    return {georeference, Ground::scaleOf(georeference, {1000, 1000})};
}

double metres(const Ground& ground, cv::Point2d step) {
    return cv::norm(ground.pixelToMetres({500, 500}).value_or(cv::Matx22d()) * step);
}

} // namespace

class GroundTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void webMercatorIsMeasuredOnTheGround() {
        const Ground ground = groundOf("EPSG:3857", {1e6, 0.02, 0, 8'399'737.89, 0, -0.02});
        COMPARE_NEAR(metres(ground, {1000, 0}), 10.025, 0.005);
        COMPARE_NEAR(ground.lonLatOf({0, 0}).value_or(LonLat()).latitude, 60, 1e-5);
    }

    void degreesAreNarrowerThanTheyAreTall() {
        for (const char* crs : {"EPSG:4326", "EPSG:4490"}) {
            const Ground ground = groundOf(crs, {110, 1e-7, 0, 45, 0, -1e-7});
            COMPARE_NEAR(metres(ground, {1000, 0}), 7.8847, 0.001);
            COMPARE_NEAR(metres(ground, {0, 1000}), 11.1132, 0.001);
        }
    }

    void surveyFeetAreConverted() {
        COMPARE_NEAR(metres(groundOf("EPSG:3734", {2'190'000, 0.01, 0, 660'000, 0, -0.01}), {1000, 0}), 3.048, 0.001);
    }

    void siteGridHasLengthsButNoPosition() {
        const Ground ground = groundOf(R"(LOCAL_CS["site",UNIT["foot",0.3048]])", {0, 0.01, 0, 0, 0, -0.01});
        COMPARE_NEAR(metres(ground, {0, 1000}), 3.048, 1e-9);
        QVERIFY(!ground.lonLatOf({0, 0}));
    }

    void rotationChangesNorthButNoLength() {
        const Ground ground = groundOf("EPSG:32632", {500'000, 0, -0.002, 5e6, -0.002, 0});
        COMPARE_NEAR(metres(ground, {600, 800}), 2 / 0.9996, 1e-4);
        COMPARE_NEAR(ground.northAt({0, 0}).value_or(cv::Point2d()).x, -1, 1e-4);
    }

    void unknownUnitsGiveNoScale() {
        QVERIFY(!Ground::scaleOf(Georeference{{0, 0.5, 0, 0, 0, -0.5}, ""}, {10, 10}).isKnown());
        QVERIFY(!Ground({}, {}).pixelToMetres({0, 0}));
    }

    void usersScaleOutranksTheGeoreference() {
        const Ground ground(georeferenceIn("EPSG:32632", {500'000, 0.002, 0, 5e6, 0, -0.002}), {ScaleSource::User, 5});
        COMPARE_NEAR(metres(ground, {1000, 0}), 5, 1e-9);
        QVERIFY(ground.lonLatOf({0, 0}));
    }
};

QTEST_GUILESS_MAIN(GroundTest)
#include "ground_test.moc"
