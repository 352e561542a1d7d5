#include "core/geo/gdal.h"
#include "core/report/export.h"
#include "core/survey/area_gestures.h"
#include "core/survey/intake.h"
#include "tests/support/csv.h"
#include "tests/support/survey.h"

#include <ogrsf_frmts.h>
#include <opencv2/core.hpp>

using namespace fissura;
using namespace fissura::test;
namespace fs = std::filesystem;

namespace {

const cv::Size size(700, 400);

/// Three level cracks, 600, 400 and 200 px long. The first is 10 px wide in the image.
class Road : public Survey {
public:
    explicit Road(const ImageOptions& options = {}, const Path& name = "road.tif") : Survey(picture(), options, name) {
        setConfidence(lineMask(size, {{50, 100}, {650, 100}}, 13) | lineMask(size, {{50, 200}, {450, 200}}, 5) |
                      lineMask(size, {{50, 300}, {250, 300}}, 5));
    }

    std::vector<CsvRow> rows(bool acceptedOnly = false) {
        ExportJob{ExportFormat::Csv, scratch / "out.csv", acceptedOnly}.run(project, {});
        return readCsv(scratch / "out.csv");
    }

private:
    static cv::Mat3b picture() {
        cv::Mat3b image = pavement(size);
        drawCrack(image, {{50, 100}, {650, 100}}, 10);
        return image;
    }
};

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void csvHasTheContractsColumnsInGroundUnits() {
        Road road(inUtm(0.003));
        const CsvRow row = road.rows().at(0);
        QVERIFY(contentOf(road.scratch / "out.csv")
                    .starts_with(
                        "id,image,kind,type,severity,status,length_m,width_mean_mm,width_max_mm,width_resolved,area_m2,"
                        "orientation_deg,confidence,lon,lat,x_px,y_px,length_px,width_mean_px,width_max_px,"
                        "mask_width_max_px,gsd_mm,scale_source,"));
        COMPARE_NEAR(row["length_m"].toDouble(), 1.8, 0.015);
        COMPARE_NEAR(row["width_mean_mm"].toDouble(), 30, 1.2);
        COMPARE_NEAR(row["lon"].toDouble(), 9.0000134, 1e-6);
        QCOMPARE(QStringList({row["kind"], row["severity"], row["status"], row["width_resolved"], row["y_px"],
                              row["scale_source"]}),
                 QStringList({"crack", "high", "pending", "true", "100", "georeference"}));
    }

    void unknownScaleLeavesMetricCellsEmpty() {
        const CsvRow row = Road().rows().at(0);
        for (const char* column : {"length_m", "width_mean_mm", "width_max_mm", "severity", "gsd_mm", "lon", "lat"})
            QCOMPARE(row[column], "");
        QCOMPARE(row["scale_source"], "none");
        COMPARE_NEAR(row["length_px"].toDouble(), 600, 5);
    }

    void verdictsDecideWhatIsExported() {
        Road road;
        road.apply(accept(road.project, road.image(), road.choose({{100, 200}})));
        road.apply(reject(road.project, road.image(), road.choose({{100, 300}})));
        QCOMPARE(road.rows().size(), 2);
        QCOMPARE(road.rows(true).size(), 1);
        ExportJob{ExportFormat::Masks, road.scratch.path(), true}.run(road.project, {});
        QVERIFY(
            !cv::hasNonZero(readGrey(road.scratch / "masks/road.png") != lineMask(size, {{50, 200}, {450, 200}}, 5)));
    }

    void usersTextStaysText() {
        Road road({}, "=1+1 裂缝.tif");
        road.apply(remark(road.project, road.image(), road.choose({{100, 100}}).findings,
                          [](Remark& made) { made = {.type = "@home", .note = "a,\"b\n<b>x</b>"}; }));
        const CsvRow row = road.rows().at(0);
        QCOMPARE(row["image"], "'=1+1 裂缝.tif");
        QCOMPARE(row["type"], "'@home");
        QCOMPARE(row["note"], "a,\"b\n<b>x</b>");
        QVERIFY(contentOf(road.scratch / "out.csv").starts_with("\xEF\xBB\xBF"));
    }

    void georeferencedMaskLiesOnItsImage() {
        Road road(inUtm(0.003));
        ExportJob{ExportFormat::Masks, road.scratch / "out"}.run(road.project, {});
        const Path file = road.scratch / "out/masks/road.tif";
        QVERIFY(!cv::hasNonZero(readGrey(file) != road.mask()));
        QCOMPARE(Raster(file).georeference(), road.image().georeference);
        QCOMPARE(std::distance(fs::directory_iterator(file.parent_path()), {}), 1);
    }

    void namesakesGetTheirOwnMasksAndUnfinishedImagesNone() {
        Road road;
        addImages(road.project,
                  {writeImage(road.scratch / "b/ROAD.png", pavement(size, 2)),
                   writeImage(road.scratch / "new.png", pavement(size, 3))},
                  {}, {});
        DetectionJob{.images = {2}}.run(road.project, shippedSegmenter(), {});
        QString notices;
        ExportJob{ExportFormat::Masks, road.scratch / "out"}.run(
            road.project, {.notice = [&](const std::string& text) { notices += text.c_str(); }});
        QCOMPARE(QDir((road.scratch / "out/masks").c_str()).entryList(QDir::Files),
                 QStringList({"ROAD-2.png", "road.png"}));
        VERIFY_CONTAINS(notices, "new.png has no complete result");
    }

    void failedExportHarmsNoFile() {
        Road road({}, "masks/road.png");
        const std::string image = contentOf(road.image().file);
        for (const ExportJob& job :
             {ExportJob{ExportFormat::Csv, road.project.file()}, {ExportFormat::Masks, road.scratch.path()}})
            VERIFY_CONTAINS(failureOf([&] { job.run(road.project, {}); }), "may not replace it");
        QCOMPARE(contentOf(road.image().file), image);

        const Path old = writeText(road.scratch / "out/old.csv", "old");
        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, (ExportJob{ExportFormat::Csv, old}.run(road.project, {stop.get_token()})));
        QCOMPARE(contentOf(old), "old");
        QCOMPARE(std::distance(fs::directory_iterator(old.parent_path()), {}), 1);
    }

    void gisFilesPutTheCracksWhereTheyAre() {
        Road road(inUtm(0.003));
        road.revisePlan([&](Plan& plan, const Site& site) {
            plan.outline =
                site.places().at(road.id).footprint.mapped(std::bind_front(&Plane::toSite, site.layout()->plane));
        });
        road.apply(drawOutline(road.image(), {{500, 250}, {600, 250}, {600, 350}, {500, 350}}, "=Ölfleck, \"alt\""));
        const CsvRow row = road.rows().at(0);
        for (const auto& [name, layerName, count] :
             {std::tuple{"a.gpkg", "cracks", 3}, {"a.geojson", "findings", 4}, {"a.dxf", "entities", 10}}) {
            ExportJob{ExportJob::formatOf(name).value_or(ExportFormat::Csv), road.scratch / name}.run(road.project, {});
            const DatasetHandle file(GDALDataset::Open((road.scratch / name).c_str(), GDAL_OF_VECTOR));
            OGRLayer& layer = *file->GetLayerByName(layerName);
            QCOMPARE(layer.GetFeatureCount(), count);
            const std::unique_ptr<OGRFeature> first(layer.GetNextFeature());
            OGRGeometry& line = *first->GetGeometryRef();
            if (line.getSpatialReference() != nullptr)
                QCOMPARE(line.transformTo(&Crs(road.image().georeference.value_or(Georeference()).crs).system()),
                         OGRERR_NONE);
            OGREnvelope extent;
            line.getEnvelope(&extent);
            COMPARE_NEAR(extent.MinX, 500'000.15, 0.02);
            COMPARE_NEAR(extent.MaxX, 500'001.95, 0.02);
            COMPARE_NEAR(extent.MinY, 4'999'999.6985, 0.004);
        }
        const DatasetHandle package(GDALDataset::Open((road.scratch / "a.gpkg").c_str(), GDAL_OF_VECTOR));
        const auto firstIn = [&](const char* layer) {
            return std::unique_ptr<OGRFeature>(package->GetLayerByName(layer)->GetFeature(1));
        };
        QCOMPARE(firstIn("cracks")->GetFieldAsDouble("length_m"), row["length_m"].toDouble());
        QCOMPARE(firstIn("areas")->GetFieldAsString("type"), "=Ölfleck, \"alt\"");
        COMPARE_NEAR(firstIn("sections")->GetFieldAsDouble("crack_length_m"), 3.6, 0.04);
        COMPARE_NEAR(row["northing"].toDouble(), 4'999'999.6985, 0.002);

        Road plain;
        VERIFY_CONTAINS(
            failureOf([&] { ExportJob{ExportFormat::GeoPackage, plain.scratch / "a.gpkg"}.run(plain.project, {}); }),
            "no image has a place");
        QVERIFY(!fs::exists(plain.scratch / "a.gpkg"));
    }
};

QTEST_GUILESS_MAIN(ExportTest)
#include "export_test.moc"
