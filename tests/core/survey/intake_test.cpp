#include "core/site/ledger.h"
#include "core/survey/intake.h"
#include "tests/support/survey.h"

using namespace fissura;
using namespace fissura::test;
namespace fs = std::filesystem;

namespace {

const cv::Size size(200, 100);

Path photo(const Path& file, int seed) {
    return writeImage(file, pavement(size, seed));
}

void paintOn(Project& project, ImageId id) {
    const ImageEntry image = project.image(id);
    applyEdit(project, stroke(image, {{{20, 50}, 0, 5}, {{180, 50}, 0, 5}}, change::paint), Imagery(image));
}

} // namespace

class IntakeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void folderGivesItsPhotosAndNothingElse() {
        const Scratch scratch;
        const std::vector photos{photo(scratch / "a b/DJI_0001.JPG", 1), photo(scratch / "道路/é.jpg", 2)};
        for (const char* other : {"Thumbs.db", "a b/._DJI_0001.JPG", "flight.MRK", "masks/road.png", ".cache/x.jpg"})
            writeText(scratch / other, "x");
        QCOMPARE(findImages({scratch.path()}), photos);
    }

    void copiesCountOnceAndNamesakesTwice() {
        const Scratch scratch;
        Project project(scratch / "p.fissura", Project::Mode::OpenOrCreate);
        const std::vector files{photo(scratch / "one/DJI_0001.JPG", 1), photo(scratch / "two/DJI_0001.JPG", 2),
                                photo(scratch / "copy.jpg", 1)};
        QCOMPARE(addImages(project, files, {}, {}).images, (std::vector<ImageId>{1, 2}));
        QCOMPARE(addImages(project, files, {}, {}).images, (std::vector<ImageId>{1, 2}));
    }

    void coordinateSystemIsKnownByItsMeaning() {
        Survey survey(pavement(size), inUtm(0.002));
        paintOn(survey.project, survey.id);
        const auto failuresIfStoredAs = [&](const char* text, const char* replacement) {
            Database(survey.project.file(), false)
                .execute("UPDATE images SET crs = replace(crs, ?, ?)", text, replacement);
            return addImages(survey.project, {survey.image().file}, {}, {}).failures;
        };
        QCOMPARE(failuresIfStoredAs("UTM zone 32N", "Zone 32 North"), 0);
        QCOMPARE(failuresIfStoredAs("500000", "400000"), 1);
    }

    void badFileIsListedAsFailedUntilItIsMended() {
        const Scratch scratch;
        Project project(scratch / "p.fissura", Project::Mode::OpenOrCreate);
        const std::vector files{writeText(scratch / "bad.jpg", "x"), photo(scratch / "good.jpg", 1),
                                scratch / "mistyped.jpg"};
        QString notices;
        const Intake intake =
            addImages(project, files, {}, {.notice = [&](const std::string& text) { notices += text.c_str(); }});
        QCOMPARE(intake.failures, 2);
        VERIFY_CONTAINS(notices, "bad.jpg: not an image");
        QCOMPARE(project.images().size(), 2);
        QCOMPARE(project.images()[0].state(), ImageState::Failed);
        QCOMPARE(addImages(project, {photo(files[0], 2)}, {}, {}).failures, 0);
        QCOMPARE(project.images().size(), 2);
        QCOMPARE(project.images()[1].state(), ImageState::New);
    }

    void projectMovesWithItsImageryOrAlone() {
        const Scratch scratch;
        {
            Project project(scratch / "job/p.fissura", Project::Mode::OpenOrCreate);
            addImages(project, {photo(scratch / "job/photos/a.jpg", 1)}, {}, {});
        }
        fs::copy(scratch / "job/p.fissura", scratch / "alone.fissura");
        QCOMPARE(Project(scratch / "alone.fissura").image(1).file, scratch / "job/photos/a.jpg");
        fs::rename(scratch / "job", scratch / "moved");
        QCOMPARE(Project(scratch / "moved/p.fissura").image(1).file, scratch / "moved/photos/a.jpg");
    }

    void missingImageryIsFoundByItsContent() {
        const Scratch scratch;
        Project project(scratch / "p.fissura", Project::Mode::OpenOrCreate);
        addImages(project, {photo(scratch / "old/a.jpg", 1), photo(scratch / "old/b.jpg", 2)}, {}, {});
        fs::remove_all(scratch / "old");
        photo(scratch / "new/a.jpg", 2);
        photo(scratch / "new/b.jpg", 1);
        QCOMPARE(relinkMissing(project, scratch.path(), {}), 2);
        QCOMPARE(project.image(1).file, scratch / "new/b.jpg");
        VERIFY_CONTAINS(failureOf([&] { relink(project, 1, writeImage(scratch / "small.png", pavement({9, 9}))); }),
                        "9×9");
    }

    void changedFileNeverTakesOverReviewedWork() {
        const Scratch scratch;
        Project project(scratch / "p.fissura", Project::Mode::OpenOrCreate);
        addImages(project, {photo(scratch / "a.jpg", 1)}, {}, {});
        paintOn(project, 1);
        QCOMPARE(addImages(project, {photo(scratch / "a.jpg", 2)}, {}, {}).failures, 1);
        QCOMPARE(Ledger::of(project).total.tally.findings, 1);
        QVERIFY(project.image(1).isFileMissingOrChanged());
        VERIFY_CONTAINS(failureOf([&] { Imagery(project.image(1)).raster(); }), "has changed");
    }

    void newScaleMeasuresAgainAndIsKept() {
        const Scratch scratch;
        Project project(scratch / "p.fissura", Project::Mode::OpenOrCreate);
        const std::vector files{photo(scratch / "a.jpg", 1)};
        addImages(project, files, {}, {});
        paintOn(project, 1);
        QVERIFY(!project.findings(1, {{}, size}).at(0).metres);
        addImages(project, files, {5}, {});
        addImages(project, files, {}, {});
        COMPARE_NEAR(Ledger::of(project).total.tally.crackMetres, 0.8, 0.02);
    }
};

QTEST_GUILESS_MAIN(IntakeTest)
#include "intake_test.moc"
