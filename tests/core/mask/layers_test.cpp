#include "core/mask/layered_mask.h"
#include "tests/support/scratch.h"

#include <opencv2/core.hpp>

using namespace fissura;
using namespace fissura::test;

namespace {

cv::Mat1b randomBytes(cv::RNG& random, cv::Size size, int end) {
    cv::Mat1b bytes(size);
    random.fill(bytes, cv::RNG::UNIFORM, 0, end);
    return bytes;
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyWindowReadsBackWhatWasPacked() {
        cv::RNG random(1);
        cv::Mat1b whole = randomBytes(random, {700, 530}, 256);
        whole(cv::Rect(256, 0, 256, 256)) = 0;
        SparseMask tiles = packTiles(whole, {});
        QVERIFY(tiles.at({0, 1}).empty());
        MaskReader reader([&](TileKey key) { return tiles[key]; });
        cv::Mat1b padded;
        cv::copyMakeBorder(whole, padded, 100, 400, 100, 400, cv::BORDER_CONSTANT, 0);
        for (int i = 0; i < 200; ++i) {
            const cv::Rect area(random.uniform(-100, 700), random.uniform(-100, 530), random.uniform(1, 400),
                                random.uniform(1, 400));
            const cv::Mat1b window = reader.read(area);
            const cv::Mat1b expected = padded(area + cv::Point(100, 100));
            QVERIFY(!cv::hasNonZero(window.empty() ? expected : cv::Mat1b(window != expected)));
        }
    }

    void anyChangeCanBeTakenBack() {
        cv::RNG random(2);
        const cv::Mat1b before = randomBytes(random, {64, 64}, 16);
        cv::Mat1b marks = before.clone();
        const cv::Mat1b undo = applyChanges(randomBytes(random, marks.size(), 256), marks);
        QVERIFY(cv::hasNonZero(marks != before));
        applyChanges(undo, marks);
        QVERIFY(!cv::hasNonZero(marks != before));
    }

    void inspectorOutranksTheModel() {
        const cv::Mat1b confidence = (cv::Mat1b(1, 6) << 127, 128, 0, 255, 255, 0);
        const cv::Mat1b marks =
            (cv::Mat1b(1, 6) << 0, 0, mark::painted, mark::erased, mark::accepted | mark::rejected, mark::accepted);
        const cv::Mat1b mask = effectiveMask(confidence, marks, 128);
        QCOMPARE(std::vector<int>(mask.begin(), mask.end()), (std::vector{0, 255, 255, 0, 0, 255}));
    }

    void damagedTileIsNeverTakenForAnother() {
        cv::RNG random(3);
        const cv::Mat1b tile = randomBytes(random, {256, 256}, 2);
        const Packed whole = packTile(tile);
        for (int i = 0; i < 300; ++i) {
            Packed damaged = whole;
            damaged[random.uniform(0, static_cast<int>(damaged.size()))] ^= 1 << random.uniform(0, 8);
            cv::Mat1b read;
            if (failureOf([&] { read = unpackTile(damaged); }).isEmpty())
                QVERIFY(!cv::hasNonZero(read != tile));
        }
        VERIFY_CONTAINS(failureOf([&] { unpackTile({whole.begin(), whole.begin() + 40}); }), "damaged");
    }
};

QTEST_GUILESS_MAIN(LayersTest)
#include "layers_test.moc"
