#include "core/dataset/synthetic/survey.h"
#include "core/geo/gdal.h"

#include <QTemporaryDir>
#include <QTest>
#include <gdal_priv.h>
#include <opencv2/core.hpp>

#include <array>
#include <set>

using namespace fissura;

namespace {

const std::array surveyFiles{"survey.tif", "masks/survey.tif", "true-cracks.csv"};
const cv::Size smallSize(1024, 768);

struct Row {
    QByteArray type;
    double lengthMetres;
    double widthMillimetres;
    cv::Point point;
};

QByteArray bytesOf(const Path& file) {
    QFile stream(file);
    return stream.open(QIODevice::ReadOnly) ? stream.readAll() : QByteArray();
}

std::vector<Row> cracksIn(const Path& folder) {
    std::vector<Row> rows;
    for (const QByteArray& line : bytesOf(folder / "true-cracks.csv").trimmed().split('\n').mid(1)) {
        const QByteArrayList cells = line.split(',');
        rows.push_back({cells[1], cells[2].toDouble(), cells[3].toDouble(), {cells[4].toInt(), cells[5].toInt()}});
    }
    return rows;
}

DatasetHandle opened(const Path& file) {
    return DatasetHandle(GDALDataset::Open(file.string().c_str(), GDAL_OF_RASTER));
}

cv::Mat1b firstBandOf(const Path& file) {
    const DatasetHandle dataset = opened(file);
    cv::Mat1b band(dataset->GetRasterYSize(), dataset->GetRasterXSize());
    const CPLErr result = dataset->GetRasterBand(1)->RasterIO(GF_Read, 0, 0, band.cols, band.rows, band.data, band.cols,
                                                              band.rows, GDT_Byte, 0, 0);
    return result == CE_None ? band : cv::Mat1b();
}

} // namespace

class SyntheticTest : public QObject {
    Q_OBJECT

    Path folder(const char* name) const { return Path(temporary_.path().toStdString()) / name; }

    QTemporaryDir temporary_;

private Q_SLOTS:
    void initTestCase() {
        writeSyntheticSurvey(folder("default"), {.threads = 2}, {});
        writeSyntheticSurvey(folder("small"), {.size = smallSize}, {});
    }

    void imageAndMaskShareAMetricGeoreference() {
        for (const char* name : {"survey.tif", "masks/survey.tif"}) {
            const DatasetHandle dataset = opened(folder("small") / name);
            std::array<double, 6> transform{};
            QCOMPARE(dataset->GetGeoTransform(transform.data()), CE_None);
            QCOMPARE(transform, (std::array<double, 6>{500'000, 0.002, 0, 5'400'000, 0, -0.002}));
            QCOMPARE(dataset->GetSpatialRef()->GetUTMZone(), 32);
        }
    }

    void imageIsJpegWithOverviews() {
        const DatasetHandle image = opened(folder("small") / "survey.tif");
        QCOMPARE(image->GetMetadataItem("COMPRESSION", "IMAGE_STRUCTURE"), "YCbCr JPEG");
        QCOMPARE(image->GetRasterBand(1)->GetOverviewCount(), 2);
    }

    void everyTypeAndSeverityAppears() {
        std::set<QByteArray> types;
        std::set<int> severities;
        for (const Row& crack : cracksIn(folder("default"))) {
            types.insert(crack.type);
            severities.insert((crack.widthMillimetres > 6) + (crack.widthMillimetres > 19));
        }
        QCOMPARE(types, (std::set<QByteArray>{"alligator", "block", "diagonal", "longitudinal", "transverse"}));
        QCOMPARE(severities, (std::set{0, 1, 2}));
    }

    void listAgreesWithMask() {
        const cv::Mat1b mask = firstBandOf(folder("default") / "masks/survey.tif");
        double listedPixels = 0;
        for (const Row& crack : cracksIn(folder("default"))) {
            QCOMPARE(mask(crack.point), 255);
            listedPixels += crack.lengthMetres / 0.002 * crack.widthMillimetres / 2;
        }
        QCOMPARE_LT(std::abs(cv::countNonZero(mask) / listedPixels - 1), 0.03);
    }

    void cracksAreDarkerThanTheRoad() {
        const cv::Mat1b red = firstBandOf(folder("small") / "survey.tif");
        const cv::Mat1b mask = firstBandOf(folder("small") / "masks/survey.tif");
        QCOMPARE_GE(cracksIn(folder("small")).size(), 3u);
        QCOMPARE_LT(cv::mean(red, mask)[0], 0.6 * cv::mean(red, ~mask)[0]);
    }

    void tilesMeetWithoutSeams() {
        constexpr int tileSide = 256;
        const cv::Mat1b red = firstBandOf(folder("default") / "survey.tif");
        const auto stepAt = [&](int x) { return cv::norm(red.col(x), red.col(x - 1), cv::NORM_L1); };
        // JPEG's blocks make small steps of their own, so each border is compared with one of theirs.
        for (int x = tileSide; x < red.cols; x += tileSide)
            QCOMPARE_LT(stepAt(x), 1.15 * stepAt(x - 16));
    }

    void onlyTheSeedChangesTheBytes() {
        writeSyntheticSurvey(folder("threaded"), {.size = smallSize, .threads = 3}, {});
        writeSyntheticSurvey(folder("reseeded"), {.size = smallSize, .seed = 2}, {});
        for (const char* name : surveyFiles) {
            QVERIFY(bytesOf(folder("threaded") / name) == bytesOf(folder("small") / name));
            QVERIFY(bytesOf(folder("reseeded") / name) != bytesOf(folder("small") / name));
        }
    }

    void anySizeButNoneWorks() {
        for (const cv::Size size : {cv::Size(1, 1), cv::Size(3, 1301)}) {
            writeSyntheticSurvey(folder("odd"), {.size = size}, {});
            QCOMPARE(firstBandOf(folder("odd") / "survey.tif").size(), size);
        }
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, writeSyntheticSurvey(folder("odd"), {.size = {0, 5}}, {}));
    }

    void stoppingLeavesNoFile() {
        // While tiles are drawn, and while overviews are built.
        for (const double stopAt : {0.3, 0.85}) {
            std::stop_source source;
            const Monitor monitor{source.get_token(), [&](const Progress& progress) {
                                      if (progress.fraction >= stopAt)
                                          source.request_stop();
                                  }};
            QVERIFY_THROWS_EXCEPTION(Cancelled, writeSyntheticSurvey(folder("stopped"), {.size = smallSize}, monitor));
            for (const auto& entry : std::filesystem::recursive_directory_iterator(folder("stopped")))
                QVERIFY(entry.is_directory());
        }
    }
};

QTEST_GUILESS_MAIN(SyntheticTest)
#include "synthetic_test.moc"
