#include "ui/document/fine_tuner.h"

#include "core/base/names.h"
#include "core/base/platform.h"
#include "core/dataset/evaluation.h"
#include "core/dataset/samples.h"
#include "core/detect/box_grid.h"
#include "core/detect/detection.h"
#include "core/detect/segmentation.h"
#include "core/store/stored_model.h"
#include "ui/convert.h"
#include "ui/style/colours.h"
#include "ui/style/wording.h"

#include <QPainter>
#include <opencv2/core.hpp>

#include <ranges>

namespace fissura {

namespace {

constexpr auto modelName = "tuned.safetensors";
constexpr std::size_t mostPictures = 24;
constexpr int pictureSide = 512;

QImage pictureOf(const cv::Mat3b& rgb, const cv::Mat1b& mask, const std::vector<Box>& boxes, QColor colour) {
    cv::Mat3b tinted = rgb.clone();
    if (!mask.empty())
        cv::Mat3b(rgb * 0.35 + cv::Scalar(colour.red(), colour.green(), colour.blue()) * 0.65).copyTo(tinted, mask);
    QImage picture = toQt(tinted);
    QPainter painter(&picture);
    const int stroke = std::max(3, rgb.cols / 170);
    QFont font = painter.font();
    font.setPixelSize(7 * stroke);
    painter.setFont(font);
    for (const Box& box : boxes) {
        const QString name = Wording::headingOfType(std::string(nameIn(boxClassNames, box.label)));
        const QRectF tag(toQt(box).topLeft(), painter.fontMetrics().size(0, name) + QSize(2 * stroke, 0));
        painter.setPen(QPen(colour, stroke));
        painter.drawRect(toQt(box));
        painter.fillRect(tag, colour);
        painter.setPen(Qt::black);
        painter.drawText(tag, Qt::AlignCenter, name);
    }
    painter.end();
    return picture.scaled(pictureSide, pictureSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

/// Scores and pictures models on the validation tiles.
struct Judge {
    const Engine& engine;
    ModelKind kind;
    Dataset tiles;
    const Monitor& monitor;

    FineTuner::Trial operator()(const Path& model, std::size_t pictures) const {
        const auto segmenter = kind == ModelKind::Masks ? engine.loadSegmenter(model) : nullptr;
        const auto detector = segmenter ? nullptr : engine.loadDetector(model);
        FineTuner::Trial trial{segmenter ? evaluate(*segmenter, maskSetOf(tiles), {}, monitor).scores.iou()
                                         : evaluate(*detector, boxSetOf(tiles), 1, monitor).averagePrecision({}, 0.5)};
        for (const Example& tile : tiles.examples | std::views::take(pictures)) {
            const Pixels pixels = tile.read();
            std::vector<Box> boxes = detector ? BoxGrid::detect(*detector, pixels, tile.scale) : std::vector<Box>();
            std::erase_if(boxes, [](const Box& box) { return box.score < defaultBoxScore; });
            trial.pictures << pictureOf(
                pixels.rgb, segmenter ? cv::Mat1b(segmentImage(*segmenter, pixels) >= defaultThreshold) : cv::Mat1b(),
                boxes, colours::foundMask);
        }
        return trial;
    }

    QList<QImage> truths() const {
        QList<QImage> pictures;
        for (const Example& tile : tiles.examples | std::views::take(mostPictures)) {
            const cv::Mat3b rgb = tile.read().rgb;
            const bool ofMasks = kind == ModelKind::Masks;
            pictures << pictureOf(rgb, ofMasks && tile.mask ? tile.mask(rgb.size()) : cv::Mat1b(),
                                  ofMasks ? std::vector<Box>() : trueBoxesOf(tile, rgb.size()), colours::forcedMask);
        }
        return pictures;
    }
};

} // namespace

FineTuner::FineTuner(Document& document, Engine engine) : document_(document), engine_(std::move(engine)) {
    connect(&worker_, &Background::failed, this, &FineTuner::failed);
}

void FineTuner::count() {
    const auto countIn = [](Project& project) {
        int training = 0, validation = 0;
        for (const ImageEntry& image : project.images())
            for (const TrainingTile& tile : trainingTilesOf(project, image))
                ++(tile.role == TrainingTile::Role::Training ? training : validation);
        return std::pair(training, validation);
    };
    counting_.worker().run([=, project = document_.project()] { return project->with(countIn); },
                           [this](std::pair<int, int> counts) { Q_EMIT counted(counts.first, counts.second); });
}

void FineTuner::start(ModelKind kind, double minutes) {
    kind_ = kind;
    stopTraining_ = {};
    document_.history().whenSettled(this, [=, this] {
        worker_.run(
            [=, this, training = stopTraining_, closing = worker_.stopToken()]() mutable {
                const std::stop_callback alsoStopTraining(closing, [&] { training.request_stop(); });
                return run(kind, minutes, training.get_token(), {closing});
            },
            [this](const Comparison& comparison) { Q_EMIT compared(comparison); });
    });
}

FineTuner::Comparison FineTuner::run(ModelKind kind, double minutes, const std::stop_token& stopTraining,
                                     const Monitor& monitor) {
    lowerThreadPriority(Priority::Detecting);
    const Path& file = document_.project()->file();
    Project project(file);
    const StoredModel old(project, kind);
    const Dataset training = openDataset(file);
    const Judge judge{engine_, kind, openDataset(file, Purpose::Scoring), monitor};
    if (!judge.tiles.examples.front().validates)
        throw std::runtime_error(
            tr("Finish some tiles for validation too (U). Without them, nothing can show that a new model is better.")
                .toStdString());
    folder_ = std::make_shared<TemporaryFolder>();
    Comparison comparison{judge.truths(), judge(old.file(), mostPictures)};

    double done = 0;
    const auto note = [&](std::optional<double> score) {
        if (score)
            worker_.post([=, this] { Q_EMIT validated(done, *score); });
    };
    note(comparison.before.score);
    Stopwatch sinceShown;
    const auto report = [&](const Progress& progress) {
        done = progress.fraction;
        if (sinceShown.seconds() > 0.2) {
            sinceShown = {};
            worker_.post(
                [=, this] { Q_EMIT progressed(progress.fraction, progress.secondsLeft.value_or(60 * minutes)); });
        }
    };
    // Training threads wait for each other, so one core is left for the window.
    engine_.fineTune({kind, training, old.file(), folder_->path() / modelName, minutes,
                      std::max(engine_.threads - 1, 1),
                      [this](const Curve& curve) { worker_.post([=, this] { Q_EMIT learned(curve); }); },
                      [&](const Path& model) { note(judge(model, 0).score); }},
                     {stopTraining, report});
    comparison.after = judge(folder_->path() / modelName, mostPictures);
    return comparison;
}

void FineTuner::adopt() {
    document_.history().write(
        [folder = folder_, kind = kind_](Project& project) { project.useModel(kind, folder->path() / modelName); });
}

} // namespace fissura
