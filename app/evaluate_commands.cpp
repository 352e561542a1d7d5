#include "app/evaluate_commands.h"

#include "app/qt_start.h"
#include "core/base/json.h"
#include "core/dataset/evaluation.h"
#include "core/dataset/samples.h"
#include "core/detect/thorough.h"
#include "models/ernet/segmenter.h"
#include "models/rcnn/detector.h"
#include "models/training/options.h"
#include "ui/charts/learning.h"

#include <format>

namespace fissura {

namespace {

Json percentOrNull(std::optional<double> score) {
    return score ? Json(100 * *score) : nullptr;
}

} // namespace

std::string percent(std::optional<double> score, int decimals) {
    return score ? std::format("{:.{}f}", 100 * *score, decimals) : "-";
}

void writePlot(const Path& file, const Path& model, const std::optional<BoxScores>& scores) {
    if (file.empty())
        return;
    const QtStart qt(QtStart::For::Files);
    const Curve curve = curveOf(model);
    std::vector charts{LearningCharts::loss(curve), LearningCharts::accuracy(curve)};
    if (scores)
        charts.push_back(LearningCharts::precisionAndRecall(*scores));
    writeCharts(file, charts);
}

void EvaluateMasksCommand::run(Console& console) const {
    const MaskSet set = maskSetOf(openDataset(data, Purpose::Scoring));
    auto segmenter = loadSegmenter(resolveModel(model, ModelKind::Masks), chooseDevice(compute.device));
    if (thorough)
        segmenter = fissura::thorough(std::move(segmenter));
    const auto [scores, speed, errors] =
        evaluate(*segmenter, set, {static_cast<int>(std::ceil(255 * threshold)), zoom, compute.threads, measures},
                 console.monitor());

    struct Row {
        const char *key, *label;
        MaskScores::Score score;
        int decimals = 2;
    };
    Json object{{"images", set.size}, {"threshold", threshold}};
    std::string table = std::format("{}: {} images, threshold {}", set.name, set.size, threshold);
    for (const Row& row : std::initializer_list<Row>{{"iou", "IoU", scores.iou()},
                                                     {"miou", "mIoU", scores.meanIou()},
                                                     {"precision", "precision", scores.precision()},
                                                     {"recall", "recall", scores.recall()},
                                                     {"f1", "F1", scores.f1()},
                                                     {"accuracy", "accuracy", scores.accuracy()},
                                                     {"f1_2px", "F1 within 2 px", scores.f1Within2Pixels()},
                                                     {"called_crack", "called crack", scores.shareCalledCrack(), 4}}) {
        object[row.key] = percentOrNull(row.score);
        table += std::format("\n{:16}{:>8} %", row.label, percent(row.score, row.decimals));
    }
    using Sizes = MeasureErrors::Sizes;
    for (const auto& [key, label, size] : {std::tuple{"length_error", "length", &Sizes::length},
                                           {"width_error", "mean width", &Sizes::meanWidth},
                                           {"mask_width_error", "mask width", &Sizes::maskWidth}})
        if (const auto error = errors.errorOf(size)) {
            object[key] = {{"overall", 100 * error->overall}, {"median", 100 * error->typical}};
            table += std::format("\n{:16}{:+8.2f} % out in all, and {:.2f} % in the median image", label,
                                 100 * error->overall, 100 * error->typical);
        }
    object["megapixels_per_second"] = speed;
    console.print(json ? textOf(object, 2) : table + std::format("\n{:16}{:8.1f} megapixels/s", "speed", speed));
}

void EvaluateBoxesCommand::run(Console& console) const {
    const BoxSet set = boxSetOf(openDataset(data, Purpose::Scoring), console.monitor());
    const Path file = resolveModel(model, ModelKind::Boxes);
    const auto detector = loadDetector(file, chooseDevice(compute.device));
    const BoxScores scores = evaluate(*detector, set, compute.threads, console.monitor());

    std::string table = std::format("{}: {} images, preprocessing {}\n{:14}{:>8}{:>8}{:>8}", set.name, set.size,
                                    detector->preprocessing(), "", "mAP", "mAP50", "mAP75");
    const auto addRow = [&](Json& object, std::string_view name, std::optional<BoxClass> label) {
        table += std::format("\n{:14}", name);
        for (const auto& [key, iou] :
             std::map<std::string, std::optional<double>>{{"map", {}}, {"map50", 0.5}, {"map75", 0.75}}) {
            object[key] = percentOrNull(scores.averagePrecision(label, iou));
            table += std::format("{:>8}", percent(scores.averagePrecision(label, iou)));
        }
    };
    Json object{{"images", set.size}, {"preprocessing", detector->preprocessing()}};
    addRow(object, "all", {});
    for (int label = 0; const std::string_view name : boxClassNames)
        addRow(object["classes"][name], name, static_cast<BoxClass>(label++));
    const auto [score, precision, recall, f1] = scores.bestBalance();
    object["best_f1"] = {{"score", score}, {"precision", 100 * precision}, {"recall", 100 * recall}, {"f1", 100 * f1}};
    table += std::format("\nThe best F1, {}, is from a score of {:.2f}: precision {}, recall {}", percent(f1, 1), score,
                         percent(precision, 1), percent(recall, 1));
    writePlot(plot, file, scores);
    console.print(json ? textOf(object, 2) : table);
}

} // namespace fissura
