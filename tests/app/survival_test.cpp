#include "core/survey/intake.h"
#include "tests/support/effort.h"
#include "tests/support/mishaps.h"
#include "tests/support/window.h"

#include <QApplication>

#include <iostream>
#include <random>

using namespace fissura;
using namespace fissura::test;
namespace fs = std::filesystem;

namespace {

const Path project = "survey.fissura";

/// Each is one edit in the window: a tool's key, a drag, and perhaps another key.
struct Step {
    Qt::Key tool;
    Polyline drag;
    std::optional<Qt::Key> verdict;
};

const std::vector<Step> steps{{Qt::Key_B, {{100, 440}, {300, 400}, {600, 440}}},
                              {Qt::Key_S, {{300, 100}}},
                              {Qt::Key_V, {{150, 100}}, Qt::Key_X},
                              {Qt::Key_E, {{400, 200}, {400, 470}}},
                              {Qt::Key_V, {{500, 100}}, Qt::Key_Return},
                              {Qt::Key_B, {{650, 40}, {660, 380}}}};

std::string digestOf(const std::string& rows) {
    return std::to_string(std::hash<std::string>()(rows));
}

/// This program as an inspector at the real window. It prints the project's digest after each step that is stored.
int inspect(std::size_t firstStep) {
    const auto giveUp = [](const QString& cause) {
        std::cerr << cause.toStdString() << '\n';
        std::_Exit(1);
    };
    Window window;
    window.drop({fs::absolute(project)});
    if (window.workspace() == nullptr)
        giveUp(window.bannerText());
    QObject::connect(&window.workspace()->document.history(), &History::blockedChanged, giveUp);
    for (const auto& [tool, drag, verdict] : std::span(steps).subspan(firstStep)) {
        window.workspace()->map.lookAt({350, 250}, 1);
        window.press(tool);
        window.dragThrough(drag);
        if (verdict)
            window.press(*verdict);
        std::cout << digestOf(rowsOf(project)) << '\n' << std::flush;
    }
    return window.close() ? 0 : 1;
}

struct Job {
    QString program = FISSURA_PROGRAM;
    /// What goes on from the project's rows as they are.
    std::function<QString(const std::string&)> arguments;
    /// Judges the rows that a mishap left, given those before the run.
    std::function<void(const std::string&, const std::string&, const Ending&)> verify;
};

/// Runs a job in copies of a folder: once cleanly, and then with seeded mishaps.
class Ordeal {
public:
    Ordeal(Path start, Job job) : start_(std::move(start)), job_(std::move(job)), first_(stateOf(start_)) {
        reset();
        clean_ = run(Mishap::None);
        QVERIFY2(clean_.status == 0, qPrintable(clean_.messages));
        last_ = now_;
        QVERIFY(last_ != first_);
        for (const auto& [name, content] : last_)
            // A project's log grows larger than the project.
            if (!first_.contains(name) || first_.at(name) != content)
                mostBytes_ = std::max(mostBytes_, fs::file_size(folder_ / name) * (name == project ? 3 : 1));
    }

    const Ending& clean() const { return clean_; }
    const std::string& cleanRows() const { return last_.at(project); }

    /// A round has each mishap, one on top of the other, and then a run that must give the clean result.
    void endure(double startUpSeconds) {
        for (int round = 0; round < roundsOf(1); ++round) {
            const auto failure = qScopeGuard([&] {
                if (QTest::currentTestFailed())
                    qInfo("in round %d", round);
            });
            std::mt19937 random(round + qHash(QByteArrayView(QTest::currentDataTag())));
            std::array mishaps{Mishap::Kill, Mishap::DeathInWrite, Mishap::FullDisk};
            std::ranges::shuffle(mishaps, random);
            reset();
            for (const Mishap mishap : mishaps)
                for (double share = std::uniform_real_distribution()(random);; share /= 2) {
                    // Loading the libraries is not worth a kill, unless the job has proved quicker than that.
                    const double earliest = startUpSeconds * std::min(1.0, 20 * share);
                    if (suffers(mishap, mishap == Mishap::Kill ? std::lerp(earliest, clean_.seconds, share)
                                                               : share * static_cast<double>(mostBytes_)))
                        break;
                }
            verifyFinished(run(Mishap::None));
        }
        qInfo("%d rounds", roundsOf(1));
    }

    /// Lets each run write `bytes` more than the last before it dies, until one finishes. Gives the rows that each
    /// left.
    std::vector<std::string> dieEvery(double bytes) {
        reset();
        std::vector<std::string> left;
        for (int runs = 1; suffers(Mishap::DeathInWrite, runs * bytes); ++runs)
            left.push_back(rows());
        return left;
    }

private:
    void reset() {
        fs::remove_all(folder_);
        fs::copy(start_, folder_, fs::copy_options::recursive);
        now_ = first_;
    }

    std::string rows() const { return now_.contains(project) ? now_.at(project) : ""; }

    Ending run(Mishap mishap, double amount = 0) {
        Ending ending = runWith(mishap, amount, job_.program, job_.arguments(rows()), folder_);
        now_ = stateOf(folder_);
        return ending;
    }

    /// False if the job finished first.
    bool suffers(Mishap mishap, double amount) {
        const std::string before = rows();
        const Ending ending = run(mishap, amount);
        if (ending.status == 0) {
            verifyFinished(ending, mishap);
            reset();
            return false;
        }
        verifyUnharmed(ending, mishap);
        job_.verify(before, rows(), ending);
        return true;
    }

    void verifyUnharmed(const Ending& ending, Mishap mishap) const {
        QCOMPARE(ending.status, mishap == Mishap::FullDisk ? 1 : -1);
        if (mishap == Mishap::FullDisk)
            VERIFY_CONTAINS(ending.messages, QRegularExpression("[.][a-z]+: .*(File too large|cannot be written)"));
        for (const auto& [name, content] : now_) {
            const auto isAsIn = [&](const FolderState& state) {
                return state.contains(name) && state.at(name) == content;
            };
            QVERIFY2(isAsIn(first_) || isAsIn(last_) || name == project || name.extension() == ".checkpoint",
                     name.c_str());
        }
        for (const auto& [name, content] : first_)
            QVERIFY2(now_.contains(name), name.c_str());
    }

    void verifyFinished(const Ending& ending, Mishap mishap = Mishap::None) const {
        QVERIFY2(ending.status == 0, qPrintable(ending.messages));
        for (const auto& [name, content] : last_)
            QVERIFY2(now_.contains(name) && now_.at(name) == content, name.c_str());
        QCOMPARE(now_.size(), last_.size());
        // On a full disk the finished work may have to stay in the project's log.
        const QRegularExpression litter(mishap == Mishap::FullDisk ? "/[.]partial" : "/[.]partial|survey[.]fissura-");
        for (const auto& entry : fs::recursive_directory_iterator(folder_))
            QVERIFY2(!QString(entry.path().c_str()).contains(litter), entry.path().c_str());
    }

    Scratch scratch_;
    Path start_, folder_ = scratch_ / "work";
    Job job_;
    FolderState first_, last_, now_;
    Ending clean_;
    std::uintmax_t mostBytes_ = 0;
};

QStringList linesOf(const std::string& rows, const QString& pattern) {
    return QString::fromStdString(rows).split('\n').filter(QRegularExpression(pattern));
}

/// Detection keeps what it has found, and all that the inspector did.
void verifyKept(const std::string& before, const std::string& after, const Ending& /*ending*/) {
    for (const QString& line : linesOf(before, "^(detected|records|tiles . '(marks|confidence)') "))
        QVERIFY2(after.find(line.toStdString()) != std::string::npos, qPrintable(line.left(60)));
}

} // namespace

class SurvivalTest : public QObject {
    Q_OBJECT

    Scratch scratch_;
    /// Imagery with no project, and the same with a project whose first image has been detected and edited.
    Path bare_ = scratch_ / "bare", edited_ = scratch_ / "edited";
    double startUpSeconds_ = 0;

    static auto always(const QString& arguments) {
        return [=](const std::string&) { return arguments; };
    }

private Q_SLOTS:
    void initTestCase() {
        QTest::setThrowOnFail(true);
        const auto addImage = [&](const std::string& name, cv::Size size, int place) {
            cv::Mat3b image = pavement(size, place);
            cv::Mat1b mask = cv::Mat1b::zeros(size);
            const auto right = static_cast<float>(size.width - 100);
            for (const Polyline& line : {Polyline{{50, 100}, {right, 100}}, meander({50, 220}, {right, 260})}) {
                drawCrack(image, line, 8);
                mask |= lineMask(size, line, 8);
            }
            writeImage(bare_ / "set/images" / name, image,
                       {georeferenceIn("EPSG:32632", {500'000, 0.002, 0, 5e6 + 2 * place, 0, -0.002}),
                        "TILED=YES COMPRESS=JPEG"});
            writeImage(bare_ / "set/masks" / name, mask, {.creation = "COMPRESS=DEFLATE"});
        };
        addImage("a.tif", {700, 500}, 1);
        addImage("b.tif", {2400, 320}, 2);
        addImage("c.tif", {500, 320}, 3);
        fs::copy(bare_, edited_, fs::copy_options::recursive);
        Project opened(edited_ / project, Project::Mode::OpenOrCreate);
        const ImageEntry image = opened.image(addImages(opened, {edited_ / "set/images/a.tif"}, {}, {}).images.at(0));
        DetectionJob{.images = {image.id}}.run(opened, shippedSegmenter(), {});
        Edit edit = stroke(image, {{{50, 340}, 0, 6}, {{300, 340}, 0, 6}}, change::paint);
        edit.shapes = true;
        applyEdit(opened, edit, Imagery(image));
        startUpSeconds_ = runWith(Mishap::None, 0, FISSURA_PROGRAM, "--version", bare_).seconds;
    }

    void detection() {
        Ordeal(edited_, {.arguments = always("detect set/images --project survey.fissura"), .verify = verifyKept})
            .endure(startUpSeconds_);
    }

    /// The rows include the image's revision, so a block that was stored twice would show.
    void mosaicResumesWhereItStopped() {
        constexpr int tiles = 12;
        cv::Mat3b image = pavement({tiles * networkGrid.width, 96});
        drawCrack(image, meander({100, 48}, {static_cast<float>(image.cols - 100), 48}), 6);
        writeImage(scratch_ / "mosaic/road.tif", image, {.creation = "TILED=YES"});
        Ordeal ordeal(scratch_ / "mosaic",
                      {.arguments = always("detect road.tif --project survey.fissura"), .verify = verifyKept});
        QVERIFY(std::ranges::any_of(ordeal.dieEvery(300'000), [](const std::string& rows) {
            const auto done = linesOf(rows, "^detected ").size();
            return done > 0 && done < tiles;
        }));
    }

    void editing() {
        QStringList digests{digestOf(stateOf(edited_).at(project)).c_str()};
        const auto stepsIn = [&](const std::string& rows) { return digests.indexOf(digestOf(rows).c_str()); };
        Ordeal ordeal(edited_, {QCoreApplication::applicationFilePath(),
                                [&](const std::string& rows) { return QString("--inspect %1").arg(stepsIn(rows)); },
                                [&](const std::string& before, const std::string& after, const Ending& ending) {
                                    QCOMPARE_GE(stepsIn(after), stepsIn(before) + ending.output.count('\n'));
                                }});
        digests << ordeal.clean().output.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(QSet(digests.begin(), digests.end()).size(), std::ssize(steps) + 1);
        ordeal.endure(startUpSeconds_);
    }

    void import_data() {
        QTest::addColumn<Path>("start");
        QTest::addColumn<QString>("source");
        QTest::newRow("dataset into a new project") << bare_ << "set";
        QTest::newRow("mask") << edited_ << "set/images/b.tif --mask set/masks/b.tif";
    }

    void import() {
        QFETCH(Path, start);
        QFETCH(QString, source);
        std::optional<std::string> imported;
        const auto arguments = [&](const std::string& rows) {
            return rows == imported ? "info survey.fissura" : "import --project survey.fissura " + source;
        };
        const auto verify = [&](const std::string& before, const std::string& after, const Ending& ending) {
            QVERIFY(after == before || (after == imported && ending.status != 1));
        };
        Ordeal ordeal(start, {.arguments = arguments, .verify = verify});
        imported = ordeal.cleanRows();
        ordeal.endure(startUpSeconds_);
    }

    void writing_data() {
        QTest::addColumn<QString>("arguments");
        QTest::newRow("training")
            << "train masks set -o tuned.safetensors --from default --epochs 4 --batch 2 --crop 64 "
               "--checkpoint-minutes 0 --threads 1 --device cpu";
        QTest::newRow("pdf") << "export survey.fissura -o old.pdf";
        QTest::newRow("coco") << "export survey.fissura -o out --format coco";
    }

    void writing() {
        QFETCH(QString, arguments);
        writeText(edited_ / "old.pdf", "an earlier export");
        const auto verify = [](const std::string& before, const std::string& after, const Ending&) {
            QVERIFY(after == before);
        };
        Ordeal(edited_, {.arguments = always(arguments), .verify = verify}).endure(startUpSeconds_);
    }
};

int main(int argc, char** argv) {
    isolateFromDesktop();
    const QApplication application(argc, argv);
    if (const QStringList arguments = QApplication::arguments(); arguments.value(1) == "--inspect")
        return inspect(arguments.value(2).toUInt());
    SurvivalTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "survival_test.moc"
