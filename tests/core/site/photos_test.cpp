#include "core/raster/camera_tags.h"
#include "core/report/export.h"
#include "core/survey/area_gestures.h"
#include "core/survey/intake.h"
#include "tests/support/csv.h"
#include "tests/support/photos.h"
#include "tests/support/survey.h"

#include <format>

using namespace fissura;
using namespace fissura::test;

namespace {

using Tags = std::map<std::string, std::string>;

/// Four photos of 4 × 3 m, two flown north and two back south, that all overlap one crack.
class Flight {
public:
    static constexpr double metresPerPixel = 0.005;
    const cv::Size size{800, 600};
    const cv::Point2d from{-1.2, -1.1}, to{3.1, 2.6};

    Flight() {
        const Plane plane({8, 50});
        struct Shot {
            cv::Point2d centre;
            double yaw, roll;
        };
        for (const auto& [centre, yaw, roll] :
             {Shot{{0, 0}, 4, 0}, {{0, 1.4}, -175, 180}, {{1.8, 1.5}, 178, 0}, {{1.9, 0.1}, 183, 0}}) {
            const double heading = radians(yaw + roll);
            const auto pixelOf = [&](cv::Point2d place) {
                const cv::Point2d offset = (place - centre) / metresPerPixel, up(std::sin(heading), std::cos(heading));
                return cv::Point2f(cv::Point2d(offset.cross(up) + 399.5, 299.5 - offset.dot(up)));
            };
            const cv::Point2d site = plane.toSite(centre);
            const Path file = writePhoto(scratch / std::format("{}.jpg", yaw), pavement(size, cvRound(yaw)), {},
                                         {{"GpsLongitude", std::format("{:+.9f}", site.x)},
                                          {"GpsLatitude", std::format("{:+.9f}", site.y)},
                                          {"GimbalYawDegree", std::to_string(yaw)},
                                          {"GimbalRollDegree", std::to_string(roll)},
                                          {"GimbalPitchDegree", "-90"},
                                          {"RelativeAltitude", "+10"},
                                          {"CalibratedFocalLength", "2000"}});
            const ImageEntry image = project.image(addImages(project, {file}, {}, {}).images.at(0));
            results.push_back({.image = image.id,
                               .confidence = packTiles(lineMask(size, {pixelOf(from), pixelOf(to)}, 5), {}),
                               .detected = {{}}});
        }
    }

    void apply(const Edit& edit) { applyEdit(project, edit, Imagery(project.image(edit.image))); }
    Account account() { return Ledger::of(project).total; }

    Scratch scratch;
    Project project{scratch / "flight.fissura", Project::Mode::OpenOrCreate};
    std::vector<Edit> results;
};

} // namespace

class PhotosTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

    Camera cameraWith(cv::Size size, const Tags& exif, const Tags& dji, bool asElements = false) {
        return cameraOf(
            Raster(writePhoto(scratch_ / "photo.jpg", cv::Mat3b(size, cv::Vec3b::all(128)), exif, dji, asElements)));
    }

private Q_SLOTS:
    void altitudeGivesAScaleFromTheWholeSensor() {
        const Scale frame =
            cameraWith({5184, 3888}, {{"FocalLengthIn35mmFilm", "100"}}, {{"RelativeAltitude", "+30.00"}}).scale();
        QCOMPARE(frame.source, ScaleSource::Altitude);
        COMPARE_NEAR(frame.gsdMm, 2.003, 0.001);
        const Camera crop = cameraWith({4000, 2250}, {{"FocalLengthIn35mmFilm", "20"}, {"DigitalZoomRatio", "(0)"}},
                                       {{"RelativeAltitude", "+40.00"}, {"GimbalPitchDegree", "-89.9"}}, true);
        COMPARE_NEAR(crop.scale().gsdMm, 17.3, 0.05);
        COMPARE_NEAR(cameraWith({400, 300}, {{"FocalLengthIn35mmFilm", "20"}, {"DigitalZoomRatio", "(2)"}},
                                {{"RelativeAltitude", "4"}})
                         .scale()
                         .gsdMm,
                     8.65, 0.01);
    }

    void laserAndCalibrationOutrankTheRest() {
        Tags dji{{"RelativeAltitude", "+30"},
                 {"LRFStatus", "Normal"},
                 {"LRFTargetDistance", "12.0"},
                 {"DewarpData", " 2021-03-04;4000.00,3998.10,1.5,-3.0,0,0,0,0,0"}};
        QCOMPARE(cameraWith({400, 300}, {{"FocalLengthIn35mmFilm", "24"}}, dji).scale(),
                 (Scale{ScaleSource::Rangefinder, 3}));
        dji["LRFStatus"] = "TooFar";
        QCOMPARE(cameraWith({400, 300}, {}, dji).scale(), (Scale{ScaleSource::Altitude, 7.5}));
        dji["CalibratedOpticalCenterX"] = "400";
        QCOMPARE(cameraWith({400, 300}, {}, dji).scale().gsdMm, 15);
    }

    void noHeightAndAnObliqueViewGiveNoScale() {
        const Camera level = cameraWith({400, 300},
                                        {{"FocalLengthIn35mmFilm", "28"},
                                         {"GPSAltitude", "(347.7)"},
                                         {"GPSLatitude", "(41) (30) (0)"},
                                         {"GPSLatitudeRef", "S"},
                                         {"GPSLongitude", "(81) (15) (0)"},
                                         {"GPSLongitudeRef", "W"}},
                                        {});
        QVERIFY(!level.scale().isKnown());
        QCOMPARE(level.position, (LonLat{-81.25, -41.5}));
        COMPARE_NEAR(UserScale{.height = 10}.of({.camera = level}).value_or(Scale()).gsdMm, 30.9, 0.05);
        const Camera oblique = cameraWith({640, 512}, {{"FocalLengthIn35mmFilm", "58"}},
                                          {{"RelativeAltitude", "+16.5"}, {"GimbalPitchDegree", "-10.50"}});
        QVERIFY(!oblique.scale().isKnown());
        QVERIFY(!UserScale{.height = 10}.of({.camera = oblique}));
        VERIFY_CONTAINS(failureOf([&] { UserScale{.height = 10}.of({}); }), "states no focal length");
    }

    void crackAcrossFourPhotosCountsOnce() {
        Flight flight;
        for (const Edit& result : flight.results)
            flight.apply(result);
        const double truth = cv::norm(flight.to - flight.from), total = flight.account().tally.crackMetres;
        COMPARE_NEAR(total, truth, 0.01 * truth);
        COMPARE_NEAR(flight.account().whole.seenArea, 5.9 * 4.45, 1);

        ExportJob{ExportFormat::Csv, flight.scratch / "all.csv"}.run(flight.project, {});
        double measured = 0, counted = 0;
        for (const CsvRow& row : readCsv(flight.scratch / "all.csv")) {
            measured += row["length_m"].toDouble();
            counted += row["counted_length_m"].toDouble();
            QCOMPARE(row["scale_source"], "altitude");
        }
        QCOMPARE_GT(measured, 2 * truth);
        COMPARE_NEAR(counted, total, 1e-3);
    }

    void groundThatOnePhotoDoesNotSeeCountsInAnother() {
        Flight flight;
        const double truth = cv::norm(flight.to - flight.from);
        Ledger ledger;
        for (const std::size_t photo : {0, 2, 1, 3}) {
            flight.apply(flight.results[photo]);
            Site site(flight.project);
            ledger.update(site, {});
            QCOMPARE(ledger.total.tally, flight.account().tally);
            if (photo != 0)
                COMPARE_NEAR(ledger.total.tally.crackMetres, truth, 0.01 * truth);
        }
        flight.apply(exclude(flight.project.image(1), {{400, 100}, {650, 100}, {650, 300}, {400, 300}}));
        COMPARE_NEAR(flight.account().tally.crackMetres, truth, 0.01 * truth);
    }
};

QTEST_GUILESS_MAIN(PhotosTest)
#include "photos_test.moc"
