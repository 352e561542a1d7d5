// Times the window on a 1-gigapixel mosaic with 50,000 findings, idle and while detection runs.
// usage: window_bench FOLDER. The mosaic is made in FOLDER on the first run, and kept.
#include "core/base/platform.h"
#include "core/dataset/synthetic/survey.h"
#include "core/mask/canvas.h"
#include "core/survey/intake.h"
#include "tests/support/window.h"
#include "ui/convert.h"
#include "ui/map/renderers.h"

#include <QApplication>
#include <QPainter>
#include <QProcess>
#include <QSortFilterProxyModel>
#include <QTableView>
#include <QThread>
#include <opencv2/core.hpp>

#include <format>
#include <iostream>

using namespace fissura;
using namespace fissura::test;

namespace {

const cv::Size mosaicSize(40'000, 25'000);
constexpr TileGrid findingCells{160, 125};

/// Paints one crack into each cell. They are the inspector's, so detection adds to them and takes none away.
void prepare(const Path& folder) {
    writeSyntheticSurvey(folder, {.size = mosaicSize, .threads = availableCores()}, {});
    writeWhole(folder / "prepared.fissura", [&](const Path& file) {
        Project project(file, Project::Mode::OpenOrCreate);
        const ImageEntry image = project.image(addImages(project, {folder / "survey.tif"}, {}, {}).images.at(0));
        cv::RNG random(1);
        Canvas canvas(mosaicSize);
        for (const cv::Rect cell : findingCells.split(image.bounds())) {
            const auto at = [&](int x) { return cv::Point(cell.x + x, cell.y + random.uniform(25, 100)); };
            const cv::Point2f start = at(15);
            const Polyline line = meander(start, at(random.uniform(70, 145)));
            for (std::size_t i = 1; i < line.size(); ++i)
                canvas.add({line[i - 1], line[i], 2.5});
        }
        applyEdit(project, {.image = image.id, .marks = canvas.filled(change::paint), .shapes = true}, Imagery(image));
    });
}

double millisecondsOf(const std::function<void()>& action) {
    const Stopwatch clock;
    action();
    return 1000 * clock.seconds();
}

void waitUntil(const std::function<bool()>& done) {
    while (!done())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void report(const std::string& name, std::vector<double> times) {
    std::ranges::sort(times);
    std::cout << std::format("  {:44}median {:7.1f} ms   95th percentile {:7.1f} ms\n", name, times[times.size() / 2],
                             times[times.size() * 95 / 100]);
}

class Bench {
public:
    explicit Bench(Path project) : project_(std::move(project)) {}

    void open() {
        const double time = millisecondsOf([&] {
            window_.openProject(project_);
            waitUntil([&] { return window_.workspace() != nullptr && map().layers().showsImagery(); });
            map().repaint();
        });
        const double rest = millisecondsOf([&] { window_.settle(); });
        std::cout << std::format("First picture {:.0f} ms, with all {} findings drawn {:.0f} ms; map of {}×{}\n", time,
                                 window_.tally().findings, time + rest, map().width(), map().height());
    }

    void measure() {
        frames();
        strokes();
        sorts();
        std::cout << std::format("  peak memory so far {} MB\n", peakMemoryBytes() >> 20);
    }

    void whileDetecting(const std::function<void()>& action) {
        Jobs& jobs = window_.workspace()->jobs;
        jobs.detect({.images = {1}});
        waitUntil([&] { return map().document().current()->detectedTiles > 0; });
        action();
        if (jobs.unfinished() == 0)
            std::cout << "  (detection finished before the end of these)\n";
        jobs.cancel();
        window_.settle();
    }

    /// What the same work costs the plain way.
    void baselines() {
        map().fit();
        QImage frame(map().size(), QImage::Format_RGB32);
        QPainter painter(&frame);
        painter.setRenderHint(QPainter::Antialiasing);
        report("a frame that draws every centreline", {millisecondsOf([&] {
                   for (const FindingPointer& finding : map().document().findings()->all())
                       painter.drawPolyline(onScreen(finding->crack.centreline, map().viewport()));
               })});
        QSortFilterProxyModel proxy;
        proxy.setSourceModel(&window_.workspace()->model);
        proxy.rowCount();
        report("sorting with Qt's proxy model", {millisecondsOf([&] { proxy.sort(FindingsModel::Length); })});
    }

private:
    MapView& map() const { return window_.workspace()->map; }

    /// All that the GUI thread does for a frame, at 60 frames a second: zooming in, panning, and zooming out.
    void frames() {
        std::vector<double> times;
        map().fit();
        for (int frame = 0; frame < 360; ++frame) {
            times.push_back(millisecondsOf([&] {
                const Viewport& view = map().viewport();
                const double zoom = frame < 120 ? 1.035 : 1 / 1.035;
                map().lookAt(view.centre + QPointF(14, 5) / std::max(view.zoom, 0.2),
                             view.zoom * (frame / 120 == 1 ? 1 : zoom));
                QApplication::processEvents();
            }));
            QThread::usleep(static_cast<unsigned long>(1000 * std::max(0.0, 16.7 - times.back())));
        }
        report("pan and zoom frame", times);
    }

    /// From releasing the button until the stroke is on disk and the window has the new measurements.
    void strokes() {
        std::vector<double> times;
        Workspace& workspace = *window_.workspace();
        workspace.tools.take(workspace.tools.brush);
        for (int i = 0; i < 40; ++i) {
            map().lookAt({random_.uniform(1000.0, 39'000.0), random_.uniform(1000.0, 24'000.0)}, 1);
            QTest::qWait(100);
            const QPoint middle = map().rect().center();
            QTest::mousePress(&map(), Qt::LeftButton, {}, middle - QPoint(150, 60));
            QTest::mouseMove(&map(), middle);
            times.push_back(millisecondsOf([&] {
                QTest::mouseRelease(&map(), Qt::LeftButton, {}, middle + QPoint(150, -40));
                waitUntil([&] { return !workspace.document.history().isBusy(); });
            }));
        }
        report("stroke stored and measured", times);
    }

    void sorts() {
        std::vector<double> times;
        auto* table = window_.findChild<QTableView*>("findingsTable");
        for (int i = 0; i < 2 * FindingsModel::ColumnCount; ++i)
            times.push_back(millisecondsOf([&] {
                table->sortByColumn(i / 2, i % 2 == 0 ? Qt::AscendingOrder : Qt::DescendingOrder);
                QApplication::processEvents();
            }));
        report("table sorted", times);
    }

    Path project_;
    Window window_;
    cv::RNG random_{2};
};

int run(const Path& folder) {
    if (!std::filesystem::exists(folder / "prepared.fissura")) {
        prepare(folder);
        // A new process keeps that work out of the figure for memory.
        return QProcess::execute(QCoreApplication::applicationFilePath(), {toQt(folder)});
    }
    const QTemporaryDir copy(toQt(folder / "run"));
    const Path project = toPath(copy.filePath("bench.fissura"));
    std::filesystem::copy_file(folder / "prepared.fissura", project);
    flushToDisk(project);
    Bench bench(project);
    bench.open();
    std::cout << "Idle\n";
    bench.measure();
    std::cout << "While detecting\n";
    bench.whileDetecting([&] { bench.measure(); });
    std::cout << "Baselines\n";
    bench.baselines();
    return 0;
}

} // namespace

int main(int argc, char** argv) try {
    if (argc != 2)
        throw std::invalid_argument("usage: window_bench FOLDER");
    isolateFromDesktop();
    const QApplication application(argc, argv);
    return run(std::filesystem::absolute(argv[1]));
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
