#include "core/detect/merge.h"
#include "core/report/export.h"
#include "core/survey/intake.h"
#include "tests/support/blob_detector.h"
#include "tests/support/survey.h"

#include <format>
#include <random>

using namespace fissura;
using namespace fissura::test;

namespace {

/// Projects of the same images in one folder.
class Fleet {
public:
    Path detect(const std::string& name, DetectionJob job = {}, const Monitor& monitor = {}) const {
        Project project(scratch / name, Project::Mode::OpenOrCreate);
        job.images = addImages(project, images, {}, {}).images;
        job.run(project, shippedSegmenter(), monitor);
        return project.file();
    }

    std::vector<Path> detectInShards(int count, DetectionJob job = {}) const {
        std::vector<Path> shards;
        for (int number = 1; number <= count; ++number) {
            job.shard = {number, count};
            shards.push_back(detect(std::format("{}-of-{}", number, count), job));
        }
        return shards;
    }

    Path merge(const std::vector<Path>& shards) const {
        mergeShards(shards, scratch / "merged", 2, {});
        return scratch / "merged";
    }

    void addPhotosUpTo(int count) {
        for (int i = static_cast<int>(images.size()); i < count; ++i) {
            cv::Mat3b image = pavement({400, 300}, i);
            drawCrack(image, meander({30, 40 + 30.F * static_cast<float>(i)}, {370, 250}), 5);
            images.push_back(writeImage(scratch / std::format("{}.jpg", i), image));
        }
    }

    Scratch scratch;
    std::vector<Path> images;
};

/// The rows of the CSV export without their ids, in one order.
QStringList rowsOf(const Path& file) {
    Project project(file);
    const Path csv = Path(file).replace_extension(".csv");
    ExportJob{ExportFormat::Csv, csv}.run(project, {});
    QStringList rows = QString::fromStdString(contentOf(csv)).split('\n', Qt::SkipEmptyParts).sliced(1);
    for (QString& row : rows)
        row = row.section(',', 1);
    rows.sort();
    return rows;
}

} // namespace

class ShardsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void mergedPhotosAreThoseOfOneRun() {
        Fleet fleet;
        fleet.addPhotosUpTo(6);
        std::vector<Path> shards = fleet.detectInShards(3);
        for (const Path& shard : shards)
            QCOMPARE(std::ranges::count(Project(shard).images(), ImageState::Done, &ImageEntry::state), 2);
        std::ranges::reverse(shards);
        const QStringList whole = rowsOf(fleet.detect("whole"));
        QCOMPARE(whole.size(), 6);
        QCOMPARE(rowsOf(fleet.merge(shards)), whole);

        const Scratch elsewhere;
        std::filesystem::rename(fleet.scratch.path(), elsewhere / "moved");
        QCOMPARE(Project(elsewhere / "moved/merged").images().front().file, elsewhere / "moved/0.jpg");
    }

    void cracksAndBoxesJoinAcrossAMosaicsShards_data() {
        QTest::addColumn<QString>("creation");
        QTest::addColumn<int>("count");
        QTest::addRow("tiled") << "TILED=YES" << 3;
        QTest::addRow("striped, with shards to spare") << "" << 9;
    }

    void cracksAndBoxesJoinAcrossAMosaicsShards() {
        QFETCH(QString, creation);
        QFETCH(int, count);
        cv::Mat3b image = pavement({4500, 2300});
        drawCrack(image, meander({100, 2048}, {4400, 2048}), 6, 0.45);
        drawCrack(image, meander({2048, 100}, {2048, 1700}), 4, 0.45);
        drawCrack(image, meander({3000, 100}, {4400, 1500}), 9, 0.45);
        image(cv::Rect(4000, 200, 200, 150)) = cv::Vec3b::all(10);
        ImageOptions options = inUtm(0.005);
        options.creation = creation.toStdString();
        Fleet fleet;
        fleet.images = {writeImage(fleet.scratch / "road.tif", image, options)};
        const BlobDetector blobs;
        const DetectionJob job{.threads = 2, .detector = &blobs};
        const QStringList whole = rowsOf(fleet.detect("whole", job));
        QCOMPARE_GE(whole.filter(",crack,").size(), 3);
        QCOMPARE(whole.filter(",box,").size(), 1);
        QCOMPARE(rowsOf(fleet.merge(fleet.detectInShards(count, job))), whole);
        Project merged(fleet.scratch / "merged");
        QCOMPARE(merged.images().front().state(), ImageState::Done);
        QVERIFY(!Shard::of(merged));
    }

    void sharesAreEvenAndHoldEachTileOnce() {
        std::mt19937 random(3);
        for (int trial = 0; trial < 20; ++trial) {
            const Scratch scratch;
            Project project(scratch / "p", Project::Mode::OpenOrCreate);
            ImageEntry image;
            image.file = scratch / "mosaic.tif";
            image.size = {static_cast<int>(1 + random() % 60'000), static_cast<int>(1 + random() % 60'000)};
            project.save(image);
            const int count = static_cast<int>(2 + random() % 30);
            std::multiset<TileKey> all;
            for (Share& share : sharesOf(Site(project), count)) {
                double pixels = 0;
                for (const TileKey key : share[image.id])
                    pixels += (networkGrid.areaOf(key) & image.bounds()).area();
                COMPARE_NEAR(pixels, cv::Size2d(image.size).area() / count, 2048.0 * 2048);
                all.merge(share[image.id]);
            }
            QVERIFY(std::ranges::equal(all, networkGrid.keysIn(image.bounds())));
        }
    }

    void wrongSetsAreRefusedByName() {
        Fleet fleet;
        fleet.addPhotosUpTo(6);
        const std::vector<Path> three = fleet.detectInShards(3);
        const auto refusal = [&](const Path& last) {
            return failureOf([&] { fleet.merge({three[0], three[1], last}); });
        };
        const Shard third{3, 3};
        const BlobDetector blobs;
        VERIFY_CONTAINS(failureOf([&] { fleet.merge({three[1]}); }), "missing: 1/3, 3/3");
        VERIFY_CONTAINS(refusal(three[1]), "2-of-3: shard 2/3 is repeated");
        VERIFY_CONTAINS(refusal(fleet.detect("whole")), "whole: it is not a shard");
        VERIFY_CONTAINS(refusal(fleet.detect("half", {.shard = Shard{2, 2}})), "half: it is shard 2/2");
        VERIFY_CONTAINS(refusal(fleet.detect("boxed", {.shard = third, .detector = &blobs})),
                        "boxed: it does not match");
        VERIFY_CONTAINS(failureOf([&] { fleet.detect("1-of-3", {.shard = third}); }), "it holds shard 1/3");

        std::stop_source stop;
        const DetectionJob stopping{.shard = third, .stored = [&](const Outcome&) { stop.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, fleet.detect("stopped", stopping, {stop.get_token()}));
        VERIFY_CONTAINS(refusal(fleet.scratch / "stopped"), "stopped: it has not finished 5.jpg");
        fleet.addPhotosUpTo(7);
        VERIFY_CONTAINS(refusal(fleet.detect("more", {.shard = third})), "it has other images");
        QVERIFY(!std::filesystem::exists(fleet.scratch / "merged"));

        QCOMPARE(refusal(three[2]), "");
        VERIFY_CONTAINS(refusal(three[2]), "merged: it exists already");
    }
};

QTEST_GUILESS_MAIN(ShardsTest)
#include "shards_test.moc"
