#include "tests/support/scratch.h"

using namespace fissura;
using namespace fissura::test;
namespace fs = std::filesystem;

class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nextWriterRemovesWhatAKilledOneLeft() {
        const Scratch scratch;
        Path left;
        writeWhole(scratch / "report.csv", [&](const Path& partial) { std::ofstream(left = partial) << "old"; });
        writeText(left, "cut sh");
        writeText(Path(left).concat("-journal"), "its side file");
        writeText(scratch / "other.csv", "other");
        QVERIFY(fs::exists(left));
        QCOMPARE(contentOf(writeText(scratch / "report.csv", "new")), "new");
        QCOMPARE(std::distance(fs::directory_iterator(scratch.path()), {}), 2);
    }

    void writerThatIsAliveIsLeftAlone() {
        const Scratch scratch;
        const Path file = scratch / "report.csv";
        writeWhole(file, [&](const Path& first) {
            std::ofstream(first) << "first";
            QCOMPARE(contentOf(writeText(file, "second")), "second");
        });
        QCOMPARE(contentOf(file), "first");
        QCOMPARE(std::distance(fs::directory_iterator(scratch.path()), {}), 1);
    }
};

QTEST_GUILESS_MAIN(FilesTest)
#include "files_test.moc"
