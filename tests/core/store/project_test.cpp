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
