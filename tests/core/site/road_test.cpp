#include "core/geo/gdal.h"
#include "core/report/export.h"
#include "core/site/plan_gestures.h"
#include "core/site/plan_import.h"
#include "core/survey/area_gestures.h"
#include "tests/support/csv.h"
#include "tests/support/survey.h"

#include <gdal_priv.h>
#include <gdal_utils.h>

#include <format>

using namespace fissura;
using namespace fissura::test;

namespace {

/// 15 × 5.5 m.
const cv::Size size(3000, 1100);
constexpr double metresPerPixel = 0.005;

std::string geoJsonOf(const std::string& geometry, const std::string& properties) {
    return std::format(
        R"({{"type": "FeatureCollection", "crs": {{"type": "name", "properties": {{"name": "EPSG:32632"}}}},
        "features": [{{"type": "Feature", "properties": {{{}}}, "geometry": {}}}]}})",
        properties, geometry);
}

/// Eastwards, 3 m wide, along the pixel row 400. It runs 5 m on past the image.
const std::string centreline =
    geoJsonOf(R"({"type": "LineString", "coordinates": [[500000, 4999998], [500020, 4999998]]})", R"("Width": 3)");

class Road : public Survey {
public:
    /// Each crack is a line and its width in pixels.
    explicit Road(const std::vector<std::pair<Polyline, float>>& cracks,
                  const ImageOptions& options = inUtm(metresPerPixel))
        : Survey(picture(cracks), options) {
        for (const auto& [line, width] : cracks)
            truth |= lineMask(size, line, width + 3);
    }

    void import(const Path& file) {
        revisePlan([&](Plan& plan, const Site& site) { importRoad(plan, file, site); });
    }
    void importCentreline() { import(writeText(scratch / "road.geojson", centreline)); }

    const Assessment& at(cv::Point2f point) {
        nearest_ = std::ranges::min(listed(), {}, [&](const FindingPointer& finding) {
            return nearestPoint(finding->crack.centreline, point).distance;
        });
        return nearest_->assessment;
    }

    cv::Mat1b truth = cv::Mat1b::zeros(size);

private:
    static cv::Mat3b picture(const std::vector<std::pair<Polyline, float>>& cracks) {
        cv::Mat3b image = pavement(size);
        for (const auto& [line, width] : cracks)
            drawCrack(image, line, width);
        return image;
    }

    FindingPointer nearest_;
};

} // namespace

class RoadTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findingsGetTheirPlaceAndTypeFromTheRoad() {
        Road road({{{{200, 300}, {1000, 300}}, 5},
                   {{{1500, 200}, {1500, 600}}, 5},
                   {{{2000, 200}, {2400, 480}}, 5},
                   {{{2700, 380}, {2700, 420}}, 5}});
        road.setConfidence(road.truth);
        QCOMPARE(road.at({600, 300}).type, "");
        road.importCentreline();
        road.revisePlan([](Plan& plan, const Site&) { plan.startChainage = 1200; });
        const Station station = road.at({600, 300}).station.value_or(Station());
        COMPARE_NEAR(station.chainage, 1203, 0.03);
        COMPARE_NEAR(station.offset, -0.498, 0.005);
        QCOMPARE(road.at({600, 300}).type, "longitudinal");
        QCOMPARE(road.at({1500, 400}).type, "transverse");
        QCOMPARE(road.at({2200, 340}).type, "longitudinal");
        QCOMPARE(road.at({2700, 400}).share, 0);
        road.revisePlan([](Plan& plan, const Site&) { plan.profile = Profile::load("astm-d6433"); });
        QCOMPARE(road.at({2200, 340}).type, "diagonal");
        QCOMPARE(road.at({2700, 400}).share, 1);
    }

    void plainPhotoTakesADirection() {
        Road road({{{{200, 300}, {1000, 300}}, 5}}, {});
        road.setConfidence(road.truth);
        const Edit undo = road.apply(drawCentreline(road.project, road.image(), {{500, 0}, {540, 900}}, false));
        QCOMPARE(road.at({600, 300}).type, "transverse");
        road.apply(undo);
        QCOMPARE(road.at({600, 300}).type, "");
        VERIFY_CONTAINS(failureOf([&] { road.importCentreline(); }), "no image has a place on the map");
    }

    void everyFormatAndSystemGivesTheSameRoad() {
        Road road({{{{200, 300}, {1000, 300}}, 5}});
        road.setConfidence(road.truth);
        const DatasetHandle source(
            GDALDataset::Open(writeText(road.scratch / "source.geojson", centreline).c_str(), GDAL_OF_VECTOR));
        for (const auto& [name, crs] : {std::pair{"a.gpkg", "EPSG:3857"},
                                        {"a.shp", "EPSG:25833"},
                                        {"a.kml", "EPSG:4326"},
                                        {"a.kmz", "EPSG:4326"},
                                        {"a.geojson", "EPSG:4326"}}) {
            CPLStringList arguments(std::vector<std::string>{"-t_srs", crs});
            const std::unique_ptr<GDALVectorTranslateOptions, decltype(&GDALVectorTranslateOptionsFree)> options(
                GDALVectorTranslateOptionsNew(arguments.List(), nullptr), GDALVectorTranslateOptionsFree);
            GDALDatasetH handle = source.get();
            GDALClose(GDALVectorTranslate((road.scratch / name).c_str(), nullptr, 1, &handle, options.get(), nullptr));
            road.revisePlan([](Plan& plan, const Site&) { plan.width = 0; });
            road.import(road.scratch / name);
            QCOMPARE(road.project.plan().width, 3);
            COMPARE_NEAR(road.at({600, 300}).station.value_or(Station()).offset, -0.498, 0.005);
        }
    }

    void exportNeverReplacesTheRoadFile() {
        Road road({});
        road.importCentreline();
        const Path file = road.scratch / "road.geojson", copy = writeText(road.scratch / "moved.geojson", centreline);
        writeText(file, centreline + "\n");
        for (const Path& output : {file, copy})
            VERIFY_CONTAINS(failureOf([&] { ExportJob{ExportFormat::GeoJson, output}.run(road.project, {}); }),
                            "may not replace it");
        QCOMPARE(contentOf(copy), centreline);
        ExportJob{ExportFormat::GeoJson, writeText(road.scratch / "old.geojson", "old")}.run(road.project, {});
    }

    void roadInStatePlaneFeetLiesOnItsImagery() {
        Road road({{{{200, 300}, {1000, 300}}, 5}},
                  {georeferenceIn("EPSG:3734", {2'190'000, 0.01, 0, 660'000, 0, -0.01})});
        road.setConfidence(road.truth);
        const QString text =
            geoJsonOf(R"({"type": "LineString", "coordinates": [[2190000, 659996], [2190030, 659996]]})", "").c_str();
        road.import(writeText(road.scratch / "road.geojson", QString(text).replace("32632", "3734").toStdString()));
        COMPARE_NEAR(road.at({600, 300}).station.value_or(Station()).offset, -0.303, 0.003);
    }

    void roadThatMissesIsRefusedWithTheReason() {
        Road road({});
        const auto failureWith = [&](const std::string& text) {
            return failureOf([&] { road.import(writeText(road.scratch / "r.geojson", text)); });
        };
        VERIFY_CONTAINS(
            failureWith(geoJsonOf(R"({"type": "LineString", "coordinates": [[503000, 5e6], [503020, 5e6]]})", "")),
            "misses the imagery, by about 3");
        VERIFY_CONTAINS(failureWith(geoJsonOf(R"({"type": "Point", "coordinates": [500001, 4999999]})", "")),
                        "holds no line or outline");
        for (const char* shape : {R"({"type": "Line", "coordinates": [[500000, 5e6], [500020, 5e6]]})",
                                  R"({"type": "Polygon", "coordinates": [[[NaN, 0], [1, 0], [1, 1], [NaN, 0]]]})"})
            VERIFY_CONTAINS(failureWith(geoJsonOf(shape, "")).remove("r.geojson: it holds no"), "r.geojson: ");
        std::filesystem::resize_file(road.scratch / "r.geojson", 257 << 20);
        VERIFY_CONTAINS(failureOf([&] { road.import(road.scratch / "r.geojson"); }), "limit of 256 MiB");
        VERIFY_CONTAINS(failureWith("a road"), "r.geojson: not GeoJSON");
        QVERIFY(!road.project.plan().hasRoad());
    }

    void detectionKeepsToTheRoadAndFollowsItWhenItWidens() {
        Road road({{{{1500, 30}, {1500, 1070}}, 8}});
        road.importCentreline();
        road.detect();
        QCOMPARE(road.image().state(), ImageState::Done);
        COMPARE_NEAR(road.listed().at(0)->pixels.length, 600, 12);
        QCOMPARE(road.detect().detected, 0);
        road.revisePlan([](Plan& plan, const Site&) { plan.width = 8; });
        QCOMPARE(road.detect().detected, 1);
        COMPARE_NEAR(road.tally().crackPixels, 1040, 20);
    }

    void sectionsSplitLengthAndNeverCallUnseenGroundSound() {
        Road road({{{{600, 300}, {1400, 300}}, 5}, {{{2200, 500}, {2800, 500}}, 5}});
        road.setConfidence(road.truth);
        road.importCentreline();
        road.revisePlan([](Plan& plan, const Site&) { plan.sectionLength = 5.002; });
        road.apply(exclude(road.image(), {{2400, 400}, {2600, 400}, {2600, 600}, {2400, 600}}));
        ExportJob{ExportFormat::Sections, road.scratch / "s.csv"}.run(road.project, {});
        const auto rows = readCsv(road.scratch / "s.csv");
        QCOMPARE(rows.size(), 4);
        for (int i = 0; i < 3; ++i)
            COMPARE_NEAR(rows[i]["longitudinal_high_m"].toDouble(), 2, 0.04);
        COMPARE_NEAR(rows[0]["density_m_per_m2"].toDouble(), 2.0 / 15, 0.003);
        COMPARE_NEAR(rows[0]["percent_cracked"].toDouble(), 4, 0.1);
        COMPARE_NEAR(rows[2]["seen_share"].toDouble(), 14.0 / 15, 0.002);
        QCOMPARE(QStringList({rows[3]["seen_share"], rows[3]["crack_length_m"], rows[3]["percent_cracked"]}),
                 QStringList({"0.0000", "", ""}));

        road.apply({.scale = Scale{ScaleSource::User, 10}});
        COMPARE_NEAR(road.account().section(0).density().value_or(0), 4.0 / 60, 0.002);
        COMPARE_NEAR(seenShareOf(Site(road.project).layout()->sections[2], road.account().section(2)).value_or(0),
                     14.0 / 15, 0.002);
        road.apply({.scale = road.image().ownScale()});

        const Path slab = writeText(
            road.scratch / "slabs.geojson",
            geoJsonOf(
                R"({"type": "Polygon", "coordinates": [[[500004, 4999999], [500005, 4999999], [500005, 4999998], [500004, 4999998], [500004, 4999999]]]})",
                R"("ID": "=B2")"));
        road.revisePlan([&](Plan& plan, const Site& site) { importSections(plan, slab, site); });
        ExportJob{ExportFormat::Sections, road.scratch / "s.csv"}.run(road.project, {});
        QCOMPARE(readCsv(road.scratch / "s.csv").at(0)["section"], "'=B2");
        COMPARE_NEAR(road.account().section(0).crackLengths().sum(), 1, 0.02);
    }

    void groundWithNoDataIsNotSeen() {
        cv::Mat4b image(1200, 1200, {120, 120, 120, 255});
        image.colRange(800, 1200) = cv::Vec4b();
        ImageOptions options = inUtm(0.01);
        options.creation = "PHOTOMETRIC=RGB ALPHA=YES";
        Survey survey(image, options);
        QCOMPARE(survey.account().whole.seenArea, 0);
        survey.detect();
        COMPARE_NEAR(survey.account().whole.seenArea, 96, 2);
    }

    void profilesRateByTheirBands() {
        const Polyline across{{1500, 150}, {1500, 650}}, widePart{{1500, 500}, {1500, 650}};
        Road road({{{{200, 300}, {1000, 300}}, 8}, {across, 8}, {widePart, 22}, {{{200, 600}, {1000, 600}}, 1}},
                  inUtm(0.001));
        road.setConfidence(road.truth);
        const auto ratingsBy = [&](const Path& profile) {
            road.revisePlan([&](Plan& plan, const Site&) { plan.profile = Profile::load(profile); });
            return std::vector{road.at({600, 300}).severity, road.at({1500, 300}).severity,
                               road.at({600, 600}).severity};
        };
        using enum Severity;
        QCOMPARE(ratingsBy("ltpp"), (std::vector{Medium, Medium, Low}));
        road.apply({.roadDirection = std::make_optional(std::optional(0.0))});
        QCOMPARE(ratingsBy("ltpp"), (std::vector{Medium, High, Low}));
        QCOMPARE(ratingsBy("astm-d6433"), (std::vector{Low, Medium, Low}));
        QCOMPARE(ratingsBy("astm-d5340"), (std::vector{Medium, Medium, Low}));
        QCOMPARE(ratingsBy("jtg-5210"), (std::vector{High, High, Low}));
        const auto own = [&](const std::string& bands) {
            return writeText(road.scratch / "own.json", R"({"name": "Ours", "bands": [)" + bands + "]}");
        };
        QCOMPARE(ratingsBy(own(R"({"low_up_to_mm": 0.5, "medium_up_to_mm": 10})")),
                 (std::vector{Medium, High, Unrated}));
        VERIFY_CONTAINS(failureOf([&] { Profile::load(own(R"({"low_up_to": 2})")); }),
                        "own.json: not a severity profile: the key \"low_up_to\" is unknown");
        VERIFY_CONTAINS(failureOf([&] { Profile::load(own(QString("{},").repeated(1000).toStdString() + "{}")); }),
                        "limit of 1,000 bands");
        QCOMPARE(Profile::load("ltpp").limitsResolvedAt(2, Surface::Asphalt),
                 (std::pair{std::vector{19.0}, std::vector{6.0}}));
    }

    void sawCutsInConcreteAreJoints() {
        Polyline winding;
        for (int x = 200; x <= 1000; x += 5)
            winding.emplace_back(x, 300 + 14 * std::sin(x / 25.0));
        Road road({{winding, 4}, {{{1200, 900}, {2000, 900}, {2000, 100}}, 4}});
        road.setConfidence(road.truth);
        COMPARE_NEAR(road.tally().crackPixels, lengthOf(winding) + 1600, 25);
        road.revisePlan([](Plan& plan, const Site&) { plan.surface = Surface::Concrete; });
        QCOMPARE(road.at({2000, 500}).type, "joint");
        COMPARE_NEAR(road.tally().crackPixels, lengthOf(winding), 12);
        COMPARE_NEAR(road.account().whole.lengths.at("joint").sum(), 8, 0.1);
    }

    void regionsAgreeWithTheirOwnAreas() {
        cv::RNG random(7);
        const auto point = [&] { return cv::Point2d(random.uniform(0.0, 100.0), random.uniform(0.0, 100.0)); };
        for (int round = 0; round < 30; ++round) {
            const Region a = Region::inside({point(), point(), point(), point(), point()}),
                         b = Region::along({point(), point(), point()}, 12);
            const Region both = a & b, either = a | b, only = a - b;
            COMPARE_NEAR(both.area() + either.area(), a.area() + b.area(), 1e-6);
            for (int i = 0; i < 50; ++i) {
                const cv::Point2d p = point();
                QCOMPARE(both.contains(p), a.contains(p) && b.contains(p));
                QCOMPARE(only.contains(p), a.contains(p) && !b.contains(p));
            }
            const Plane plane({random.uniform(-179.0, 179.0), random.uniform(-80.0, 80.0)});
            const cv::Point2d far = point() * 500;
            QCOMPARE_LT(cv::norm(plane.fromSite(plane.toSite(far)) - far), 1e-5);
        }
    }
};

QTEST_GUILESS_MAIN(RoadTest)
#include "road_test.moc"
