#include "core/report/export.h"
#include "core/store/database.h"
#include "tests/support/csv.h"
#include "tests/support/inputs.h"
#include "tests/support/survey.h"

#include <QProcess>
#include <arpa/inet.h>
#include <gdal_priv.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <format>

using namespace fissura;
using namespace fissura::test;
using namespace fissura::test::inputs;
namespace fs = std::filesystem;

namespace {

std::string repeated(const std::string& text, std::size_t count) {
    return QByteArray::fromStdString(text).repeated(static_cast<qsizetype>(count)).toStdString();
}

/// Listens on the loopback, and answers nobody.
class Listener {
public:
    Listener() {
        socklen_t length = sizeof address_;
        auto* address = reinterpret_cast<sockaddr*>(&address_);
        if (bind(socket_, address, length) != 0 || listen(socket_, 16) != 0 ||
            getsockname(socket_, address, &length) != 0)
            throw std::runtime_error("cannot listen on the loopback");
    }
    ~Listener() { close(socket_); }

    std::string url() const { return std::format("http://127.0.0.1:{}/a", ntohs(address_.sin_port)); }
    bool wasCalled() const { return accept(socket_, nullptr, nullptr) >= 0; }

private:
    int socket_ = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
    sockaddr_in address_{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
};

/// Runs in the child: caps on its memory and processor time, and none of root's right to ignore permissions.
void confine() {
#ifndef __SANITIZE_ADDRESS__
    const rlimit memory{1500 << 20, 1500 << 20}, seconds{30, 30};
    setrlimit(RLIMIT_DATA, &memory);
    setrlimit(RLIMIT_CPU, &seconds);
#endif
    for (const int right : {CAP_DAC_OVERRIDE, CAP_DAC_READ_SEARCH})
        prctl(PR_CAPBSET_DROP, right);
}

} // namespace

/// Files as users bring them, through the program itself.
class InputsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> scratch_;

    Path at(const Path& name) const { return *scratch_ / name; }

    /// The exit status, or -1 for a crash, and then all that it printed.
    QString run(const QString& arguments) const {
        QProcess process;
        process.setProcessEnvironment(QProcessEnvironment());
        process.setWorkingDirectory(scratch_->path().c_str());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.setChildProcessModifier(confine);
        process.start(FISSURA_PROGRAM, QProcess::splitCommand(arguments));
        const bool ended = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
        return QString("status %1: ").arg(ended ? process.exitCode() : -1) + process.readAll();
    }

    QString detect(const QString& inputs) const {
        return run("detect --project p.fissura --no-boxes --threads 2 " + inputs);
    }

private Q_SLOTS:
    void init() { scratch_ = std::make_unique<Scratch>(); }

    void everyFormatGivesTheSameCracks() {
        writeEveryFormat(at("in"));
        VERIFY_CONTAINS(detect("in"), "12 images, 12 findings");
        VERIFY_CONTAINS(run("info p.fissura"), "world.png  640×400  2.001 mm/px (georeference)");
        VERIFY_CONTAINS(run("export p.fissura -o out --format masks"), "status 0");
        const cv::Mat1b plain = readGrey(at("out/masks/plain.png"));
        QCOMPARE_GT(iouOf(plain, lineMask(size, crack, 6)), 0.6);
        for (const Path& mask : fs::directory_iterator(at("out/masks")))
            QVERIFY2(iouOf(readGrey(mask), plain) > 0.95, mask.c_str());
    }

    void crackAcrossTilesInAReadOnlyFolderIsOneCrack() {
        writeTilesAndElevation(at("in"));
        fs::create_directory(at("in/locked"));
        fs::permissions(at("in/locked"), fs::perms::none);
        fs::permissions(at("in"), fs::perms::owner_read | fs::perms::owner_exec);
        const QString detection = detect("in"), refusal = run("export p.fissura -o in/a.csv");
        for (const char* folder : {"in", "in/locked"})
            fs::permissions(at(folder), fs::perms::owner_all);
        VERIFY_CONTAINS(detection, "status 0");
        VERIFY_CONTAINS(refusal, "in/a.csv: cannot be written: Permission denied");

        VERIFY_CONTAINS(run("export p.fissura -o a.csv"), "status 0");
        const auto rows = readCsv(at("a.csv"));
        QCOMPARE(rows.size(), 1);
        COMPARE_NEAR(rows[0]["length_m"].toDouble(), 0.002 * lengthOf(crack), 0.03);
    }

    void lengthsAreOnTheGroundInEverySystem() {
        writeImage(at("mask.png"), lineMask(size, crack, 6));
        for (const auto& [name, georeference, metres, hasPosition] : systems()) {
            writeImage(at(name + ".tif"), road(), {georeference});
            VERIFY_CONTAINS(run(QString("import %1.tif --mask mask.png --project %1.fissura").arg(name.c_str())),
                            "status 0");
            Project project(at(name + ".fissura"));
            ExportJob{ExportFormat::Csv, at("a.csv")}.run(project, {});
            const CsvRow row = readCsv(at("a.csv")).at(0);
            COMPARE_NEAR(row["length_m"].toDouble(), metres, 0.01 * metres);
            QCOMPARE(!row["lon"].isEmpty(), hasPosition);
        }
    }

    void droneFolderSaysWhatIsLeftOutAndWhatHasNoScale() {
        writeFlight(at("in"));
        const QString detection = detect("in"), info = run("info p.fissura");
        for (const char* told : {"thermal or multispectral frames: DJI_0001_T.JPG", "too coarse for most cracks",
                                 "oblique.jpg has no scale, because it is oblique", "cut.jpg: the image is damaged",
                                 "empty.jpg: the file is empty", "text.jpg: not an image", "3 images failed"})
            VERIFY_CONTAINS(detection, told);
        for (const char* line : {"DJI_0001_Z.JPG  640×400  17.3 mm/px (altitude)  done  1 finding",
                                 "no height.jpg  640×400  no scale  done  1 finding", "cut.jpg  failed", "6 images"})
            VERIFY_CONTAINS(info, line);
    }

    void nothingIsFetched() {
        const Listener server;
        const std::string url = server.url();
        for (int number = 0; const std::string& source :
                             {url + ".tif", "/vsicurl/" + url + ".tif", "/vsicurl?url=" + url + ".tif",
                              "/vsizip//vsicurl/" + url + ".zip/a.tif", "vrt:///vsicurl_streaming/" + url + ".tif"})
            writeText(at(std::format("in/{}.vrt", ++number)), vrtOf(source));
        writeText(at("in/nested.vrt"), vrtOf("2.vrt"));
        writeImage(at("in/good.tif"), road(), inUtm(0.002));
        const QString detection = detect("in");
        VERIFY_CONTAINS(detection, "2.vrt: it names the network address");
        VERIFY_CONTAINS(detection, "6 images failed");

        writeText(at("link.kml"), "<kml xmlns=\"http://www.opengis.net/kml/2.2\"><Document><NetworkLink><Link><href>" +
                                      url + ".kml</href></Link></NetworkLink></Document></kml>");
        const QString linked = R"({"type": "FeatureCollection", "features": [],
                                   "crs": {"type": "link", "properties": {"href": "%1"}}})";
        writeText(at("link.geojson"), linked.arg(url.c_str()).toStdString());
        for (const QString file : {"link.kml", "link.geojson"})
            VERIFY_CONTAINS(run("set p.fissura --road " + file), "status 1");

        Database(at("p.fissura"), false)
            .execute("UPDATE images SET path = ?1, absolute_path = ?1", "/vsicurl/" + url + ".tif");
        VERIFY_CONTAINS(detect("--again"), "there is no such file");
        QVERIFY(!server.wasCalled());
    }

    void imagesPastTheLimitsAreRefusedUnderCaps() {
        initialiseGdal();
        fs::create_directory(at("in"));
        const auto claim = [&](const char* name, cv::Size claimed, int bands, const std::string& layout) {
            const CPLStringList options(CSLTokenizeString(("SPARSE_OK=YES BIGTIFF=YES " + layout).c_str()));
            GDALClose(GetGDALDriverManager()->GetDriverByName("GTiff")->Create(
                at(name).c_str(), claimed.width, claimed.height, bands, GDT_Float32, options.List()));
        };
        claim("in/area.tif", {400'000, 400'000}, 1, "TILED=YES BLOCKXSIZE=4096 BLOCKYSIZE=4096");
        claim("in/side.tif", {1'000'001, 1}, 1, "");
        claim("in/block.tif", {10'240, 10'240}, 4, "TILED=YES BLOCKXSIZE=10240 BLOCKYSIZE=10240");
        const QString detection = detect("in");
        QCOMPARE(detection.count("past the limit"), 3);
        VERIFY_CONTAINS(detection, "status 1");
    }

    void otherFilesPastTheLimitsAreRefusedUnderCaps_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<std::string>("text");
        QTest::addColumn<int>("mebibytes");
        QTest::addColumn<QString>("limit");
        const auto row = [](const char* limit, const char* file, const std::string& text, int mebibytes = 0) {
            QTest::newRow(limit) << file << text << mebibytes << limit;
        };
        const auto model = [](const std::string& header) {
            const std::uint64_t length = header.size();
            return std::string(reinterpret_cast<const char*>(&length), sizeof length) + header;
        };
        row("256 MiB", "set/a.json", "{", 257);
        row("32 levels", "set/a.json", repeated("[", 1'000'000));
        row("20 million", "set/a.json", "[" + repeated("[],", 10'000'000) + "0]");
        row("16 MiB", "set/annotations/a.xml", "<annotation>", 17);
        row("100,000 lines", "set/labels/a.txt", repeated("\n", 16'000'000));
        row("10,000 boxes", "set/labels/a.txt", repeated("0 .5 .5 .1 .1\n", 10'001));
        row("50 million", "set/a.json",
            R"({"imagePath": "a.png", "shapes": [{"label": "crack", "points": [)" +
                repeated("[0, 0], [9, 9999], ", 10'000) + "[0, 0]]}]}");
        QStringList tensors;
        for (int number = 0; number <= 100'000; ++number)
            tensors << QString("\"%1\": 0").arg(number);
        row("100,000 tensors", "model", model('{' + tensors.join(',').toStdString() + '}'));
        row("2 GiB", "model", "x", 2049);
        row("32 levels of nesting", "model", model(repeated("[", 1'000'000)));
    }

    void otherFilesPastTheLimitsAreRefusedUnderCaps() {
        QFETCH(QString, file);
        QFETCH(std::string, text);
        QFETCH(int, mebibytes);
        QFETCH(QString, limit);
        writeImage(at("set/images/a.png"), pavement({8, 8}));
        writeText(at("set/classes.txt"), "pothole");
        const Path written = writeText(at(file.toStdString()), text);
        if (mebibytes > 0)
            fs::resize_file(written, static_cast<std::uintmax_t>(mebibytes) << 20);
        const QString result =
            file == "model" ? detect("set/images --model model") : run("import set --project p.fissura");
        VERIFY_CONTAINS(result, "status 1");
        VERIFY_CONTAINS(result, "the limit of " + limit);
        QVERIFY(!fs::exists(at("p.fissura")));
    }
};

QTEST_GUILESS_MAIN(InputsTest)
#include "inputs_test.moc"
