#include "app/train_commands.h"

#include "app/evaluate_commands.h"
#include "core/base/numbers.h"
#include "core/dataset/evaluation.h"
#include "core/dataset/samples.h"
#include "models/ernet/segmenter.h"
#include "models/rcnn/detector.h"

#include <format>

namespace fissura {

namespace {

std::string pathIn(const std::string& argument) {
    return std::filesystem::exists(argument) ? argument : argument.substr(0, argument.rfind('='));
}

/// Without a weight, a set is drawn in proportion to its size.
template <class Set>
std::vector<Set> openMix(const std::vector<std::string>& arguments, const std::function<Set(Dataset)>& setOf) {
    std::vector<Set> sets;
    std::size_t weighted = 0;
    for (const std::string& argument : arguments) {
        const std::string path = pathIn(argument);
        Set& set = sets.emplace_back(setOf(openDataset(path)));
        set.weight = static_cast<double>(set.size);
        if (path == argument)
            continue;
        set.weight = numberIn(argument.substr(path.size() + 1)).value_or(0);
        if (!std::isnormal(set.weight) || set.weight < 0)
            throw std::invalid_argument(argument + ": a weight is a number above zero");
        ++weighted;
    }
    if (weighted != 0 && weighted != sets.size())
        throw std::invalid_argument("give a weight to every dataset, or to none");
    return sets;
}

/// Unless the user names others, these are the validation tiles of the projects that are trained on.
template <class Set>
std::vector<Set> validationSetsOf(const Training& command, const std::function<Set(Dataset)>& setOf) {
    std::vector<Set> sets;
    for (const Path& path : command.validation)
        sets.push_back(setOf(openDataset(path, Purpose::Scoring)));
    for (const std::string& argument : command.data)
        if (const Path path = pathIn(argument); command.validation.empty() && std::filesystem::is_regular_file(path))
            if (Dataset tiles = openDataset(path, Purpose::Scoring); tiles.examples.front().validates)
                sets.push_back(setOf(std::move(tiles)));
    return sets;
}

void complete(TrainingOptions& options, const Training& command, ModelKind kind, Console& console) {
    if (!options.from.empty()) {
        options.from = resolveModel(options.from, kind);
        options.learningRate *= fineTuningPace;
    }
    options.learningRate = command.rate.value_or(options.learningRate);
    options.device = chooseDevice(command.compute.device);
    options.threads = command.compute.threads;
    console.say("Training on " + options.device.description);
}

} // namespace

void TrainMasksCommand::run(Console& console) const {
    const auto sets = openMix<MaskSet>(data, maskSetOf);
    const auto validationSets = validationSetsOf<MaskSet>(*this, maskSetOf);
    MaskTrainingOptions training = options;
    complete(training, *this, ModelKind::Masks, console);
    training.validate = [&](const Path& model) {
        for (const MaskSet& set : validationSets) {
            const MaskScores scores = evaluate(*loadSegmenter(model, training.device), set,
                                               {.threads = compute.threads}, {.stop = console.monitor().stop})
                                          .scores;
            console.say(std::format("{}: IoU {}, F1 {}, {} % called crack", set.name, percent(scores.iou()),
                                    percent(scores.f1()), percent(scores.shareCalledCrack(), 4)));
        }
    };
    trainMasks(sets, training, console.monitor());
    writePlot(plot, training.output);
}

void TrainBoxesCommand::run(Console& console) const {
    const auto setOf = [&](Dataset dataset) { return boxSetOf(std::move(dataset), console.monitor()); };
    const auto sets = openMix<BoxSet>(data, setOf);
    const auto validationSets = validationSetsOf<BoxSet>(*this, setOf);
    BoxTrainingOptions training = options;
    complete(training, *this, ModelKind::Boxes, console);
    if (training.config.isLight())
        training.backboneWeights = resolveModel(training.backboneWeights, ModelKind::Masks);
    else if (training.backboneWeights.empty())
        console.say("The backbone starts at random. With --backbone-weights it would learn much faster");
    std::optional<BoxScores> latest;
    training.validate = [&](const Path& model) {
        for (const BoxSet& set : validationSets) {
            latest =
                evaluate(*loadDetector(model, training.device), set, compute.threads, {.stop = console.monitor().stop});
            console.say(std::format("{}: mAP {}, mAP50 {}, mAP75 {}", set.name, percent(latest->averagePrecision()),
                                    percent(latest->averagePrecision({}, 0.5)),
                                    percent(latest->averagePrecision({}, 0.75))));
        }
    };
    trainBoxes(sets, training, console.monitor());
    writePlot(plot, training.output, latest);
}

} // namespace fissura
