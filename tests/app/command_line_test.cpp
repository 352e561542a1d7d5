#include "tests/support/csv.h"
#include "tests/support/survey.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace fissura;
using namespace fissura::test;
namespace fs = std::filesystem;

class CommandLineTest : public QObject {
    Q_OBJECT

    struct Result {
        int status;
        QString output, messages;
    };

    Scratch scratch_;

    /// In a bare environment with no display.
    void start(QProcess& process, const QString& arguments) const {
        QProcessEnvironment environment;
        environment.insert("HOME", scratch_.path().c_str());
        environment.insert("LC_ALL", "de_DE.UTF-8");
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(scratch_.path().c_str());
        process.start(FISSURA_PROGRAM, QProcess::splitCommand(arguments));
    }

    Result run(const QString& arguments) const {
        QProcess process;
        start(process, arguments);
        process.waitForFinished(600'000);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    QJsonObject json(const QString& arguments) const {
        return QJsonDocument::fromJson(run(arguments).output.toUtf8()).object();
    }

private Q_SLOTS:
    void initTestCase() {
        cv::Mat3b image = pavement({1500, 1100});
        const Polyline line{{100, 300}, {1400, 800}};
        drawCrack(image, line, 8);
        writeImage(scratch_ / "set/images/road.jpg", image, {.creation = "QUALITY=95"});
        writeImage(scratch_ / "inverted.png", ~lineMask(image.size(), line, 8));
        writeImage(scratch_ / "set/masks/road.png", lineMask(image.size(), line, 8));
    }

    void demoIsFoundAtItsTrueLength() {
        QCOMPARE(run("demo demo --size 3000x2500 --seed 3").status, 0);
        const Result detection = run("detect demo --project demo.fissura --no-boxes");
        QCOMPARE(detection.status, 0);
        QCOMPARE(detection.output, "");
        double truth = 0;
        for (const CsvRow& row : readCsv(scratch_ / "demo/true-cracks.csv"))
            truth += row["length_m"].toDouble();
        const QJsonObject info = json("info demo.fissura --json");
        COMPARE_NEAR(info["crack_length_m"].toDouble(), truth, 0.1 * truth);
        QCOMPARE(info["images"].toArray().size(), 1);
        QCOMPARE(info["images"][0]["scale_source"], "georeference");
        QCOMPARE(info["images"][0]["state"], "done");
        QCOMPARE(run("export demo.fissura -o out/demo.csv").status, 0);
        QCOMPARE(std::ssize(readCsv(scratch_ / "out/demo.csv")), info["findings"].toInt());
    }

    void tourWithoutADisplayPrintsWhereTheReportIs() {
        const Result tour = run("tour");
        QCOMPARE(tour.status, 0);
        QVERIFY(contentOf(tour.output.trimmed().remove("The report is ").toStdString()).starts_with("%PDF"));
    }

    void importedMaskIsMeasuredAndComesBackTheSame() {
        QCOMPARE(run("import set/images/road.jpg --mask set/masks/road.png --project import.fissura").status, 0);
        QVERIFY(json("info import.fissura --json")["crack_length_m"].isNull());
        QCOMPARE(run("import set/images/road.jpg --mask set/masks/road.png --project import.fissura --gsd 2.5").status,
                 0);
        COMPARE_NEAR(json("info import.fissura --json")["crack_length_m"].toDouble(), 3.482, 0.02);
        QCOMPARE(run("export import.fissura -o back --format masks").status, 0);
        QCOMPARE(iouOf(readGrey(scratch_ / "back/masks/road.png"), readGrey(scratch_ / "set/masks/road.png")), 1.0);
    }

    void oneBadImageFailsTheRunButNotTheOthers() {
        writeText(scratch_ / "bad.jpg", "nothing");
        const Result result = run("detect bad.jpg set/images --project mixed.fissura");
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.messages, "bad.jpg: not an image");
        const QJsonObject info = json("info mixed.fissura --json");
        QCOMPARE(info["images"][0]["state"], "failed");
        QCOMPARE(info["images"][1]["state"], "done");
        QCOMPARE(info["findings"], 1);
    }

    void wrongCallsGiveTwoAndMakeNoProject() {
        for (const char* call :
             {"detect set/images", "detect set/images --project x --gsd 0", "detect set/images --project x --gsd nan",
              "detect set/images --project x --threads 0", "detect set/images --project x --device abacus",
              "detect set/images --project x --gsd 2,5", "export x -o x.doc", "demo x --size 5", "demo x --size 0x9",
              "train masks set=-1 -o x", "train", "train masks set -o x --minutes 1 --epochs 1", "detcet", ""})
            QVERIFY2(run(call).status == 2, call);
        QVERIFY(!fs::exists(scratch_ / "x"));
    }

    void failuresGiveOneAndNameTheFile() {
        for (const auto& [call, message] :
             {std::pair{"info none.fissura", "none.fissura: there is no such project"},
              {"detect set/images --project y --model set/masks/road.png", "road.png: not a usable model"},
              {"detect set/images --project set/masks/road.png", "road.png: not a Fissura project"},
              {"import set/images/road.jpg --mask none.png --project y", "none.png: there is no such file"},
              {"import set/images/road.jpg --mask inverted.png --project y", "inverted.png: nearly all of it is crack"},
              {"detect none.jpg --project y", "none.jpg: there is no such file"},
              {"evaluate masks set/images", "set/images: not a dataset"}}) {
            const Result result = run(call);
            QCOMPARE(result.status, 1);
            VERIFY_CONTAINS(result.messages, message);
        }
        QVERIFY(!fs::exists(scratch_ / "y"));
    }

    void interruptedDetectionResumesToTheSameReport() {
        for (int i = 0; i < 24; ++i)
            writeText(scratch_ / "flight" / (std::to_string(i) + ".jpg"),
                      contentOf(scratch_ / "set/images/road.jpg") + std::to_string(i));
        QCOMPARE(run("detect flight --project whole.fissura").status, 0);
        run("export whole.fissura -o whole.csv");
        for (const bool kill : {false, true}) {
            const QString project = kill ? "killed.fissura" : "stopped.fissura";
            QProcess process;
            start(process, "detect flight --threads 1 --project " + project);
            process.setReadChannel(QProcess::StandardError);
            for (QByteArray messages; !messages.contains("left") && process.waitForReadyRead(-1);)
                messages += process.readAll();
            kill ? process.kill() : process.terminate();
            process.waitForFinished(-1);
            QCOMPARE(process.exitStatus(), kill ? QProcess::CrashExit : QProcess::NormalExit);
            QCOMPARE_GE(json("info --json " + project)["findings"].toInt(), 1);
            VERIFY_CONTAINS(run("detect flight --project " + project).messages, "already done");
            run("export -o resumed.csv " + project);
            QCOMPARE(contentOf(scratch_ / "resumed.csv"), contentOf(scratch_ / "whole.csv"));
        }
    }

    void trainedModelCanBeScoredAndUsed() {
        const Result training =
            run("train masks set=2 set=1 --val set -o tuned --from default --epochs 8 --batch 4 --crop 96 --rate 1e-4");
        QCOMPARE(training.status, 0);
        VERIFY_CONTAINS(training.messages, "IoU");
        const QJsonObject scores = json("evaluate masks set --model tuned --json --measure");
        QCOMPARE_LT(std::abs(scores["length_error"]["overall"].toDouble(99)), 3);
        for (const char* score : {"iou", "miou", "precision", "recall", "f1", "accuracy", "f1_2px"})
            QVERIFY2(scores[score].toDouble() > 50, score);
        QCOMPARE_GT(scores["megapixels_per_second"].toDouble(), 0);
        QCOMPARE(run("detect set/images --project tuned.fissura --model tuned").status, 0);
    }

    void boxModelIsTrainedWithItsPreprocessingAndTravelsWithTheProject() {
        QCOMPARE(run("train boxes set --val set -o boxes --preprocess median+threshold:90 --epochs 6 --batch 2 --crop "
                     "128 --plot curve.svg")
                     .status,
                 0);
        VERIFY_CONTAINS(contentOf(scratch_ / "curve.svg").c_str(), "IoU 0.7");
        const QJsonObject scores = json("evaluate boxes set --model boxes --json");
        QCOMPARE(scores["preprocessing"], "median:3+threshold:90");
        QVERIFY(scores["classes"]["transverse"]["map50"].isDouble() && scores["classes"]["pothole"]["map50"].isNull());
        VERIFY_CONTAINS(run("detect set/images --project z --model boxes").messages,
                        "boxes: not a Fissura crack mask model, but a box model");

        const std::string fingerprint = fingerprintOf(scratch_ / "boxes");
        QCOMPARE(run("detect set/images --project own.fissura --box-model boxes").status, 0);
        fs::remove(scratch_ / "boxes");
        QCOMPARE(run("detect --again --project own.fissura").status, 0);
        QVERIFY(Project(scratch_ / "own.fissura").detected(1).at({}).ends_with(fingerprint));
    }

    void sweepWritesATableAndGoesOnWhereItWas() {
        const QString call = "sweep set --val set -o sweep --preprocess none --preprocess gaussian:5 --seeds 2 "
                             "--epochs 2 --batch 2 --crop 64";
        QCOMPARE(run(call).status, 0);
        const auto rows = readCsv(scratch_ / "sweep/sweep.csv");
        QCOMPARE(rows.size(), 2);
        QCOMPARE(rows[1]["preprocessing"], "gaussian:5:0.8:0.8");
        QVERIFY(contentOf(scratch_ / "sweep/sweep.png").starts_with("\x89PNG"));
        QCOMPARE(run(call).messages.count("samples"), 0);
    }

    void roadAndDetailsReachTheSectionsAndTheReport() {
        QCOMPARE(run("demo site --size 3000x3400").status, 0);
        QCOMPARE(
            run("import site/survey.tif --mask site/masks/survey.tif --project site.fissura --road site/road.geojson")
                .status,
            0);
        QCOMPARE(run("set site.fissura --section-length 2 --chainage 1000 --title <b>x</b> --paper letter --logo "
                     "inverted.png")
                     .status,
                 0);
        QCOMPARE(run("export site.fissura -o sections.csv --format sections").status, 0);
        double length = 0;
        const auto sections = readCsv(scratch_ / "sections.csv");
        for (const CsvRow& row : sections)
            length += row["crack_length_m"].toDouble();
        QCOMPARE(sections.size(), 3);
        QCOMPARE(sections[1]["from_m"], "1002.00");
        COMPARE_NEAR(length, json("info site.fissura --json")["crack_length_m"].toDouble(), 0.02);
        QCOMPARE(run("export site.fissura -o site.pdf").status, 0);
        QVERIFY(contentOf(scratch_ / "site.pdf").find("/MediaBox [0 0 612") != std::string::npos);
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
