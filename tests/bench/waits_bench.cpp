// Times what a user waits for besides detection, on a survey and on one ten times as large.
// usage: waits_bench FOLDER. The surveys are made in FOLDER on the first run, and kept.
#include "core/geo/plane.h"
#include "tests/support/photos.h"
#include "tests/support/window.h"
#include "ui/convert.h"

#include <QApplication>
#include <QProcess>
#include <QSlider>

#include <format>
#include <iostream>

using namespace fissura;
using namespace fissura::test;

namespace {

namespace fs = std::filesystem;

/// One run's seconds for each task, in order.
using Times = std::vector<std::pair<std::string, double>>;

double secondsOf(const std::function<void()>& action) {
    const Stopwatch clock;
    action();
    return clock.seconds();
}

double secondsToRun(const Path& folder, const std::string& arguments) {
    QProcess process;
    process.setWorkingDirectory(toQt(folder));
    const double seconds = secondsOf([&] {
        process.start(FISSURA_PROGRAM, QString::fromStdString(arguments).split(' '));
        process.waitForFinished(-1);
    });
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        throw std::runtime_error(arguments + ": " + process.readAllStandardError().toStdString());
    return seconds;
}

/// Two lines of small photos along a road, which overlap by two thirds, each with five cracks.
void fly(const Path& folder, int count) {
    const Plane plane({8, 50});
    cv::RNG random(1);
    for (int i = 0; i < count; ++i) {
        cv::Mat3b image = pavement({640, 480}, i);
        for (const float y : {60.F, 150.F, 240.F, 330.F, 420.F})
            drawCrack(image, meander({random.uniform(10.F, 250.F), y}, {random.uniform(390.F, 630.F), y}), 4);
        const cv::Point2d site = plane.toSite({i % 2 + random.gaussian(0.05), 0.4 * i + random.gaussian(0.05)});
        writePhoto(folder / std::format("DJI_{:04}.JPG", i), image, {},
                   {{"GpsLongitude", std::format("{:+.9f}", site.x)},
                    {"GpsLatitude", std::format("{:+.9f}", site.y)},
                    {"GimbalYawDegree", std::to_string(random.gaussian(2))},
                    {"GimbalPitchDegree", "-90"},
                    {"RelativeAltitude", "+10"},
                    {"CalibratedFocalLength", "2000"}});
    }
}

void timeWindow(const Path& project, Times& times) {
    Window window;
    const auto waitUntil = [](const auto& done) {
        while (!done())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    };
    const Stopwatch clock;
    window.openProject(project);
    waitUntil([&] { return window.workspace() != nullptr && window.workspace()->document.isUpToDate(); });
    times.emplace_back("window: first image's findings", clock.seconds());
    waitUntil([&] { return window.workspace()->document.ledger() != nullptr; });
    times.emplace_back("window: all totals", clock.seconds());
    window.settle();
    times.emplace_back("window: sensitivity", secondsOf([&] {
                           window.findChild<QSlider*>("sensitivity")->setValue(60);
                           waitUntil([&] { return window.workspace()->document.isUpToDate(); });
                       }));
}

Times timesOf(const Path& survey, const std::string& imagery, const std::vector<std::string>& datasets) {
    const QTemporaryDir scratch(toQt(survey / "run"));
    const Path folder = toPath(scratch.path());
    Times times;
    const auto time = [&](const std::string& name, const std::string& arguments) {
        times.emplace_back(name, secondsToRun(folder, arguments));
    };
    time("start-up", "--version");
    time("detect", "detect ../" + imagery + " --project p.fissura");
    time("detect, with nothing left to do", "detect ../" + imagery + " --project p.fissura");
    time("info", "info p.fissura");
    for (const std::string extension : {"csv", "pdf", "gpkg", "geojson", "dxf"})
        time("export " + extension, "export p.fissura -o out." + extension);
    for (const std::string& format : datasets) {
        time("export " + format, std::format("export p.fissura -o {0} --format {0}", format));
        time("import " + format, std::format("import {0} --project {0}.fissura", format));
    }
    if (datasets.empty()) {
        time("export masks", "export p.fissura -o out --format masks");
        time("import a mask", "import ../survey.tif --mask ../masks/survey.tif --project truth.fissura");
    }
    timeWindow(folder / "p.fissura", times);
    return times;
}

void print(const std::string& title, const Times& small, const Times& large) {
    std::cout << title << '\n';
    for (std::size_t i = 0; i < small.size(); ++i)
        std::cout << std::format("  {:34}{:7.2f} s {:7.2f} s\n", small[i].first, small[i].second, large[i].second);
    std::cout.flush();
}

Times timesOfFlight(const Path& folder, int count) {
    const Path survey = folder / std::to_string(count);
    if (!fs::exists(survey))
        fly(survey / "photos", count);
    return timesOf(survey, "photos", {"masks", "coco", "voc", "yolo", "labelme"});
}

Times timesOfMosaic(const Path& folder, const std::string& size) {
    if (!fs::exists(folder / size / "survey.tif"))
        secondsToRun(folder, std::format("demo {0} --size {0}", size));
    return timesOf(folder / size, "survey.tif", {});
}

} // namespace

int main(int argc, char** argv) try {
    if (argc != 2)
        throw std::invalid_argument("usage: waits_bench FOLDER");
    isolateFromDesktop();
    const QApplication application(argc, argv);
    const Path folder = fs::absolute(argv[1]);
    fs::create_directories(folder);
    print("500 and 5,000 photos", timesOfFlight(folder, 500), timesOfFlight(folder, 5000));
    print("A mosaic of 0.1 and of 1 gigapixel", timesOfMosaic(folder, "12500x8000"),
          timesOfMosaic(folder, "40000x25000"));
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
