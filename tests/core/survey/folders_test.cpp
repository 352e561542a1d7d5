#include "core/report/export.h"
#include "core/survey/intake.h"
#include "tests/support/survey.h"

#include <format>

using namespace fissura;
using namespace fissura::test;
namespace fs = std::filesystem;

namespace {

const cv::Size size(600, 400);
const std::vector<cv::Rect> quarters{{0, 0, 300, 200}, {300, 0, 300, 200}, {0, 200, 300, 200}, {300, 200, 300, 200}};

/// A part of a picture, where it lies on the map.
Path writePart(const Path& file, const cv::Mat& picture, cv::Rect part, const std::string& creation = {}) {
    const std::array transform{500'000 + 0.002 * part.x, 0.002, 0.0, 5'540'000 - 0.002 * part.y, 0.0, -0.002};
    return writeImage(file, picture(part), {georeferenceIn("EPSG:32632", transform), creation});
}

void writeTiles(const Path& folder, const cv::Mat& picture, const std::vector<cv::Rect>& parts = quarters,
                const std::string& creation = {}) {
    for (const cv::Rect part : parts)
        writePart(folder / std::format("road_{}_{}.tif", part.y, part.x), picture, part, creation);
}

struct Job {
    Scratch scratch;
    Project project{scratch / "job/p.fissura", Project::Mode::OpenOrCreate};
    QString notices;
    Monitor monitor{.notice = [this](const std::string& text) { notices += text.c_str(); }};

    QStringList find(const Path& input) {
        QStringList names;
        for (const Path& file : findImages({scratch / input}, monitor))
            names << file.filename().c_str();
        return names;
    }

    Intake add(const Path& input) { return addImages(project, findImages({scratch / input}), {}, monitor); }

    void paint() {
        const ImageEntry image = project.images().at(0);
        applyEdit(project, stroke(image, {{{20, 50}, 0, 5}, {{580, 350}, 0, 5}}, change::paint), Imagery(image));
    }
};

} // namespace

class FoldersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void droneFolderGivesItsFinestVisibleFrames() {
        Job job;
        for (const char* name :
             {"DJI_20240131115959_0001_W.JPG", "DJI_20240131120000_0001_Z.JPG", "DJI_20240131120000_0001_T.JPG",
              "DJI_20240131120004_0002_W.JPG", "DJI_20240131120008_0003_T.JPG", "DJI_20240131150000_0001_W.JPG",
              "DJI_0007_V_pier.JPG", "DJI_0007_T_pier.JPG", "DJI_0008_D.JPG", "DJI_0008_MS_NIR.TIF", "DJI_0008_D.DNG",
              "DJI_0009.DNG", "lane_001_S.jpg", "lane_001_W.jpg"})
            writeText(job.scratch / "flight" / name, "x");
        QCOMPARE(job.find("flight"),
                 QStringList({"DJI_0007_V_pier.JPG", "DJI_0008_D.JPG", "DJI_20240131120000_0001_Z.JPG",
                              "DJI_20240131120004_0002_W.JPG", "DJI_20240131150000_0001_W.JPG", "lane_001_S.jpg",
                              "lane_001_W.jpg"}));
        VERIFY_CONTAINS(job.notices, "thermal or multispectral frames: DJI_0007_T_pier.JPG, … (4)");
        VERIFY_CONTAINS(job.notices, "a finer camera also took: DJI_20240131115959_0001_W.JPG");
        VERIFY_CONTAINS(job.notices, "does not read: DJI_0009.DNG");
        QCOMPARE(job.find("flight/DJI_0007_T_pier.JPG").size(), 1);
    }

    void photogrammetryFolderGivesItsMosaicOnce() {
        Job job;
        const cv::Mat3b picture = pavement(size);
        const cv::Mat1f heights(size, 112.5F);
        writePart(job.scratch / "out/mosaic/whole.tif", picture, {{}, size});
        writeTiles(job.scratch / "out/mosaic/tiles", picture, quarters, "COMPRESS=JPEG PHOTOMETRIC=YCBCR");
        writePart(job.scratch / "out/mosaic/patch a year later.tif", pavement(size, 2), quarters[0]);
        writePart(job.scratch / "out/surface.tif", heights, {{}, size});
        writePart(job.scratch / "out/site_DSM_preview.tif", cv::Mat1b(size, 9), {{}, size});
        for (const char* name : {"out/odm_texturing/material0.png", "out/map/21/1101004/711290.png"})
            writeImage(job.scratch / name, picture);
        QCOMPARE(job.find("out"), QStringList({"patch a year later.tif", "whole.tif"}));
        VERIFY_CONTAINS(job.notices, "elevation models: site_DSM_preview.tif, … (2)");
        VERIFY_CONTAINS(job.notices, "also there whole: road_0_0.tif, … (4)");

        writePart(job.scratch / "grey/mosaic.tif", heights, {{}, size});
        writePart(job.scratch / "grey/dtm.tif", heights, {{}, size});
        QCOMPARE(job.find("grey"), QStringList("mosaic.tif"));
    }

    void adjoiningTilesAreOneMosaic() {
        const cv::Mat3b picture = pavement(size);
        const std::vector<cv::Rect> overlapping{{0, 0, 340, 400}, {260, 0, 340, 400}};
        for (const auto& parts : {quarters, overlapping}) {
            Job job;
            writeTiles(job.scratch / "tiles", picture, parts);
            for (int times = 0; times < 2; ++times)
                QCOMPARE(job.add("tiles").images, std::vector<ImageId>{1});
            const ImageEntry mosaic = job.project.image(1);
            QCOMPARE(mosaic.name(), parts == quarters ? "road.vrt" : "road_0.vrt");
            COMPARE_NEAR(mosaic.scale.gsdMm, 2, 0.01);
            const Pixels pixels = Imagery(mosaic).raster().read();
            QCOMPARE(cv::norm(pixels.rgb, picture), 0);
            QVERIFY(pixels.valid.empty());
            const Path tile = job.scratch / "tiles/road_0_0.tif";
            VERIFY_CONTAINS(failureOf([&] { ExportJob{ExportFormat::Csv, tile}.run(job.project, {}); }),
                            "may not replace it");
        }
    }

    void missingTileIsUnseenUntilItComes() {
        Job job;
        writeTiles(job.scratch / "tiles", pavement(size), {quarters.begin(), quarters.end() - 1});
        const auto invalidPixels = [&] {
            const cv::Mat1b valid = Raster(job.project.image(job.add("tiles").images.at(0)).file).read().valid;
            return valid.empty() ? 0 : cv::countNonZero(~valid);
        };
        QCOMPARE(invalidPixels(), quarters.back().area());
        writeTiles(job.scratch / "tiles", pavement(size));
        QCOMPARE(invalidPixels(), 0);
        QCOMPARE(job.project.images().size(), 1);
    }

    void twoFlightsAreNeverMixed() {
        Job job;
        for (const int flight : {1, 2})
            for (const int tile : {0, 1})
                writePart(job.scratch / std::format("tiles/{}-{}.tif", flight, tile), pavement(size, flight),
                          quarters[tile]);
        QCOMPARE(job.add("tiles").images.size(), 4);
    }

    void workOnTilesFollowsThemAndIsKeptFromOthers() {
        Job job;
        writeTiles(job.scratch / "job/tiles", pavement(size));
        job.add("job/tiles");
        job.paint();

        fs::rename(job.scratch / "job/tiles", job.scratch / "elsewhere");
        VERIFY_CONTAINS(failureOf([&] { Imagery(job.project.image(1)).raster().read(); }), "road_0_0.tif");
        QCOMPARE(job.add("elsewhere").images, std::vector<ImageId>{1});
        QCOMPARE(cv::norm(Imagery(job.project.image(1)).raster().read().rgb, pavement(size)), 0);

        writeTiles(job.scratch / "elsewhere", pavement(size, 2), {quarters.back()});
        QCOMPARE(job.add("elsewhere").failures, 1);
        VERIFY_CONTAINS(job.notices, "has changed since it was reviewed");
        QCOMPARE(Ledger::of(job.project).total.tally.findings, 1);
    }

    void projectMovesWithItsTiles() {
        const Scratch scratch;
        writeTiles(scratch / "job/tiles", pavement(size));
        {
            Project project(scratch / "job/p.fissura", Project::Mode::OpenOrCreate);
            addImages(project, findImages({scratch / "job"}), {}, {});
        }
        fs::rename(scratch / "job", scratch / "moved");
        Project project(scratch / "moved/p.fissura");
        QCOMPARE(cv::norm(Imagery(project.image(1)).raster().read().rgb, pavement(size)), 0);
        QCOMPARE(addImages(project, findImages({scratch / "moved"}), {}, {}).images, std::vector<ImageId>{1});
    }

    void manyPhotosKeepTheirOrder() {
        Job job;
        const std::string photo = contentOf(writeImage(job.scratch / "one.jpg", pavement({16, 16})));
        fs::create_directory(job.scratch / "flight");
        for (int number = 1000; number < 1600; ++number)
            std::ofstream(job.scratch / std::format("flight/{}.jpg", number), std::ios::binary) << photo << number;
        QCOMPARE(job.add("flight").images.size(), 600);
        QVERIFY(std::ranges::is_sorted(job.project.images(), {}, &ImageEntry::file));
    }
};

QTEST_GUILESS_MAIN(FoldersTest)
#include "folders_test.moc"
