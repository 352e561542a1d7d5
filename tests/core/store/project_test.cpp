#include "core/base/names.h"
#include "core/report/details.h"
#include "core/site/training_tiles.h"
#include "core/store/stored_model.h"
#include "models/ernet/segmenter.h"
#include "tests/support/mishaps.h"
#include "tests/support/survey.h"

#include <thread>

using namespace fissura;
using namespace fissura::test;
namespace fs = std::filesystem;

class ProjectTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void closedProjectIsOneFile() {
        const Scratch scratch;
        const Path file = scratch / "what? 100% #1.fissura";
        Project(file, Project::Mode::OpenOrCreate).setSetting("name", "'); DROP TABLE images; --");
        QCOMPARE(Project(file).setting("name"), "'); DROP TABLE images; --");
        QCOMPARE(std::distance(fs::directory_iterator(scratch.path()), {}), 1);
    }

    void strangersAreRefusedAndLeftUntouched() {
        const Scratch scratch;
        Database(scratch / "other.sqlite", true).executeScript("CREATE TABLE theirs (x)");
        Project(scratch / "newer.fissura", Project::Mode::OpenOrCreate).setSetting("a", "b");
        writeText(scratch / "cut.fissura", contentOf(scratch / "newer.fissura").substr(0, 6000));
        Database(scratch / "newer.fissura", false).executeScript("PRAGMA user_version = 99");
        writeText(scratch / "notes.txt", std::string(500, 'x'));
        for (const auto& [name, cause] : {std::pair{"other.sqlite", ": not a Fissura project"},
                                          {"notes.txt", ": not a Fissura project"},
                                          {"cut.fissura", ": the project is damaged"},
                                          {"newer.fissura", ": saved by a newer Fissura"}}) {
            const std::string before = contentOf(scratch / name);
            VERIFY_CONTAINS(failureOf([&] { Project(scratch / name, Project::Mode::OpenOrCreate); }),
                            QString(name) + cause);
            QCOMPARE(contentOf(scratch / name), before);
        }
        VERIFY_CONTAINS(failureOf([&] { Project(scratch / "none.fissura"); }), "no such project");
        QVERIFY(!fs::exists(scratch / "none.fissura"));
    }

    void impossiblePlanIsNamedAsDamage() {
        const Scratch scratch;
        Project project(scratch / "p.fissura", Project::Mode::OpenOrCreate);
        const Plan sound = project.plan();
        for (const Points& line : {Points(), Points{{8, 50}, {8, 1e300}}}) {
            Plan plan = sound;
            plan.centrelines = {line};
            project.setPlan(plan);
            VERIFY_CONTAINS(failureOf([&] { project.plan(); }), "the project is damaged");
        }
    }

    void firstFormatOpensWhole() {
        const Scratch scratch;
        fs::copy_file(Path(FISSURA_FIXTURES) / "format-1.fissura", scratch / "old.fissura");
        Project project(scratch / "old.fissura");
        const Account account = Ledger::of(project).total;
        QCOMPARE(project.images().at(0).state(), ImageState::Done);
        COMPARE_NEAR(account.tally.crackMetres, 1.831, 1e-3);
        COMPARE_NEAR(account.whole.seenArea, 1.4 * 1.0, 0.01);
        QCOMPARE(std::ssize(project.findings(1, project.image(1).bounds())), 3);
        QCOMPARE(Database(scratch / "old.fissura", false).integer("PRAGMA user_version"), 2);
    }

    void secondFormatOpensWhole() {
        const Scratch scratch;
        fs::copy_file(Path(FISSURA_FIXTURES) / "format-2.fissura", scratch / "old.fissura");
        Project project(scratch / "old.fissura");
        const ImageEntry mosaic = project.image(1), photo = project.image(2);
        QCOMPARE(mosaic.file, scratch / "road.tif");
        QCOMPARE(mosaic.state(), ImageState::Done);
        QCOMPARE(mosaic.threshold, 120);
        QVERIFY(photo.camera == Camera({{9.0001, 45.1535}}, 30, 2, 2000, 10, 11));
        QVERIFY(photo.scale == Scale(ScaleSource::Rangefinder, 5) && photo.roadDirection == 90);
        QCOMPARE(project.image(3).state(), ImageState::Failed);

        const auto recordsOf = [&](Record::Kind kind) { return project.records(1, kind, mosaic.bounds()); };
        for (const std::string_view name : recordKindNames)
            QCOMPARE(recordsOf(valueIn<Record::Kind>(recordKindNames, name)).size(), name == "acceptance" ? 2 : 1);
        QVERIFY(recordsOf(Record::Kind::Remark).at(0).remark == Remark("sealed", Severity::High, "Straße, 裂缝"));
        QVERIFY(recordsOf(Record::Kind::FoundBox).at(0).box() == Box(600, 300, 700, 400, BoxClass::Pothole, 0.75));
        QCOMPARE(recordsOf(Record::Kind::MeshRemark).at(0).remark.severity, Severity::Medium);
        QCOMPARE(trainingTilesOf(project, mosaic).at(0).role, TrainingTile::Role::Validation);
        const cv::Mat1b mask = storedMask(project, mosaic).effective(mosaic.bounds());
        // Found, rejected and painted.
        QVERIFY(mask(170, 100) == 255 && mask(110, 100) == 0 && mask(350, 100) == 255);
        QCOMPARE(cv::countNonZero(project.seen(1).at({0, 1}).unpacked()), 3 * 15);

        const Plan plan = project.plan();
        QVERIFY(plan.width == 1.5 && plan.startChainage == 1000 && plan.sections.at(1).name == "East");
        const Account account = Ledger::of(project).total;
        QVERIFY(account.tally.rows == 10 && account.tally.pending == 6 && account.tally.rejected == 1);
        COMPARE_NEAR(account.section(0).crackLengths()[Severity::Medium], 2.395, 1e-3);
        COMPARE_NEAR(account.section(1).lengths.at("alligator").sum(), 2.843, 1e-3);
        for (const auto& [type, area] : {std::pair{"repair", 0.06}, {"ravelling", 0.04}})
            COMPARE_NEAR(account.whole.areas.at(type).sum(), area, 1e-3);
        const ReportDetails details{
            .title = "High Street", .client = "County Roads", .paper = Paper::Letter, .units = Units::Us, .cards = 3};
        QVERIFY(ReportDetails::of(project) == details);
        const StoredModel model(project, ModelKind::Masks);
        QCOMPARE(loadSegmenter(model.file(), {})->fingerprint(), project.modelFingerprint(ModelKind::Masks));

        // The stored skeleton and records still give the same cracks.
        applyEdit(project, {.image = 1, .scale = mosaic.scale}, Imagery(mosaic));
        COMPARE_NEAR(Ledger::of(project).total.tally.crackMetres, 2.793 + 2.843, 2e-3);
    }

    void fullDiskLeavesNoEmptyProjectAndHarmsNoOldOne() {
        const Scratch scratch;
        fs::copy_file(Path(FISSURA_FIXTURES) / "format-1.fissura", scratch / "old.fissura");
        const FolderState before = stateOf(scratch.path());
        for (const char* name : {"new.fissura", "old.fissura"})
            for (const int room : {0, 5'000, 30'000}) {
                const QString failure = failureOf([&] {
                    const FullDisk disk(room);
                    Project(scratch / name, Project::Mode::OpenOrCreate);
                });
                VERIFY_CONTAINS(failure, QString(name) + ": disk I/O error (File too large)");
                QVERIFY(stateOf(scratch.path()) == before);
            }
    }

    void unfinishedTransactionLeavesNothing() {
        Survey survey(pavement({300, 100}));
        {
            const Transaction abandoned = survey.project.write();
            survey.setConfidence(lineMask({300, 100}, {{10, 50}, {290, 50}}, 5));
        }
        QVERIFY(survey.findings().empty());
        QCOMPARE(survey.image().state(), ImageState::New);
    }

    void twoWritersLoseNothingOfEachOther() {
        Survey survey(pavement({256, 500}));
        const auto paint = [file = survey.project.file(), image = survey.image()](int first) {
            Project own(file);
            const Imagery imagery(image);
            for (int i = first; i < 24; i += 2) {
                const auto y = static_cast<float>(10 + 20 * i);
                applyEdit(own, stroke(image, {{{20, y}, 0, 5}, {{230, y}, 0, 5}}, change::paint), imagery);
            }
        };
        {
            const std::jthread other(paint, 0);
            paint(1);
        }
        QCOMPARE(survey.findings().size(), 24);
        QCOMPARE(survey.tally().findings, 24);
    }
};

QTEST_GUILESS_MAIN(ProjectTest)
#include "project_test.moc"
