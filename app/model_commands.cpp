#include "app/model_commands.h"

#include "core/dataset/evaluation.h"
#include "core/dataset/mask_dataset.h"
#include "models/ernet/segmenter.h"

#include <nlohmann/json.hpp>

#include <charconv>
#include <format>

namespace fissura {

namespace {

/// Without a weight, a set is drawn in proportion to its size.
std::vector<SampleSet> openMix(const std::vector<std::string>& arguments) {
    std::vector<SampleSet> sets;
    std::size_t weighted = 0;
    for (const std::string& argument : arguments) {
        const auto equals = std::filesystem::exists(argument) ? std::string::npos : argument.rfind('=');
        SampleSet& set = sets.emplace_back(openMaskDataset(argument.substr(0, equals)));
        set.weight = static_cast<double>(set.size);
        if (equals == std::string::npos)
            continue;
        const char* end = argument.data() + argument.size();
        const auto [stop, error] = std::from_chars(&argument[equals + 1], end, set.weight);
        if (error != std::errc() || stop != end || !std::isnormal(set.weight) || set.weight < 0)
            throw std::invalid_argument(argument + ": a weight is a number above zero");
        ++weighted;
    }
    if (weighted != 0 && weighted != sets.size())
        throw std::invalid_argument("give a weight to every dataset, or to none");
    return sets;
}

std::string percent(MaskScores::Score score, int decimals = 2) {
    return score ? std::format("{:.{}f}", 100 * *score, decimals) : "-";
}

} // namespace

void TrainCommand::run(Console& console) const {
    const std::vector<SampleSet> sets = openMix(data);
    std::vector<SampleSet> validationSets;
    std::ranges::transform(validation, std::back_inserter(validationSets), openMaskDataset);

    MaskTrainingOptions training = options;
    if (!training.from.empty())
        training.from = resolveModel(training.from);
    // The full rate would make a trained model forget most of what it knows.
    training.learningRate = rate.value_or(options.learningRate / (options.from.empty() ? 1 : 4));
    training.device = chooseDevice(compute.device);
    training.threads = compute.threads;
    training.validate = [&](const Path& model) {
        for (const SampleSet& set : validationSets) {
            const MaskScores scores = evaluate(*loadSegmenter(model, training.device), set,
                                               {.threads = compute.threads}, {.stop = console.monitor().stop})
                                          .scores;
            console.say(std::format("{}: IoU {}, F1 {}, {} % called crack", set.name, percent(scores.iou()),
                                    percent(scores.f1()), percent(scores.shareCalledCrack(), 4)));
        }
    };
    console.say("Training on " + training.device.description);
    trainMasks(sets, training, console.monitor());
}

void EvaluateCommand::run(Console& console) const {
    const SampleSet set = openMaskDataset(data);
    const auto segmenter = loadSegmenter(resolveModel(model), chooseDevice(compute.device));
    const auto [scores, speed] = evaluate(
        *segmenter, set, {static_cast<int>(std::ceil(255 * threshold)), zoom, compute.threads}, console.monitor());

    struct Row {
        const char *key, *label;
        MaskScores::Score score;
        int decimals = 2;
    };
    nlohmann::ordered_json object{{"images", set.size}, {"threshold", threshold}};
    std::string table = std::format("{}: {} images, threshold {}", set.name, set.size, threshold);
    for (const Row& row : std::initializer_list<Row>{{"iou", "IoU", scores.iou()},
                                                     {"miou", "mIoU", scores.meanIou()},
                                                     {"precision", "precision", scores.precision()},
                                                     {"recall", "recall", scores.recall()},
                                                     {"f1", "F1", scores.f1()},
                                                     {"accuracy", "accuracy", scores.accuracy()},
                                                     {"f1_2px", "F1 within 2 px", scores.f1Within2Pixels()},
                                                     {"called_crack", "called crack", scores.shareCalledCrack(), 4}}) {
        object[row.key] = row.score ? nlohmann::ordered_json(100 * *row.score) : nullptr;
        table += std::format("\n{:16}{:>8} %", row.label, percent(row.score, row.decimals));
    }
    object["megapixels_per_second"] = speed;
    console.print(json ? object.dump(2) : table + std::format("\n{:16}{:8.1f} megapixels/s", "speed", speed));
}

} // namespace fissura
