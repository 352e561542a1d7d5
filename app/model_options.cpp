#include "app/evaluate_commands.h"
#include "app/options.h"
#include "app/train_commands.h"
#include "core/detect/preprocessing.h"
#include "models/averaging.h"

namespace fissura {

namespace {

void addTraining(CLI::App& app, Training& command, TrainingOptions& options) {
    app.add_option("DATA", command.data, "Datasets or projects, each with an optional =WEIGHT")->required();
    app.add_option("--val", command.validation, "A dataset to score on")->allow_extra_args(false);
    auto* epochs = app.add_option("--epochs", options.epochs, "Passes over the data")->check(between(1e-3, 1e6));
    app.add_option("--rate", command.rate,
                   std::format("The peak learning rate (default: {}, or {} with --from)", options.learningRate,
                               options.learningRate * fineTuningPace))
        ->check(between(1e-7, 1));
    app.option_defaults()->always_capture_default();
    app.add_option("--minutes", options.minutes, "How long to train")->check(between(1e-4, 1e6))->excludes(epochs);
    app.add_option("--batch", options.batchSize, "Crops a step")->check(between(2, 4096));
    app.add_option("--crop", options.cropSize, "The side of a crop, a multiple of 32")
        ->check(between(64, 2048))
        ->check([](const std::string& side) { return std::stoi(side) % 32 == 0 ? "" : "not a multiple of 32"; });
    app.add_option("--seed", options.seed, "Seeds the weights and the crops");
    app.add_option("--checkpoint-minutes", options.checkpointMinutes, "Time between checkpoints")
        ->check(between(0, 1e6));
    app.option_defaults()->always_capture_default(false);
    addCompute(app, command.compute);
}

void addPlot(CLI::App& app, Path& plot) {
    app.add_option("--plot", plot, "A .png or .svg file for the charts")->check([](const std::string& name) {
        return extensionOf(name) == ".png" || extensionOf(name) == ".svg" ? "" : "name a .png or an .svg file";
    });
}

/// Returns `--from`.
CLI::Option* addOneModel(CLI::App& app, Training& command, TrainingOptions& options) {
    addTraining(app, command, options);
    app.add_option("-o,--output", options.output, "The model file to write")->required();
    addPlot(app, command.plot);
    return app.add_option("--from", options.from, "A model to start from, or 'default'");
}

std::array<CLI::Option*, 2> addBackbone(CLI::App& app, BoxTrainingOptions& options) {
    return {addChoice<BackboneKind>(app, "--backbone", options.config.backbone, backboneNames,
                                    "The backbone (default: light)"),
            app.add_option("--backbone-weights", options.backboneWeights,
                           "A ResNet's ImageNet weights from timm, or a mask model for the light backbone")};
}

void addTrainMasks(CLI::App& train) {
    auto [app, command] = add<TrainMasksCommand>(train, "masks", "Train ERNet");
    auto* from = addOneModel(app, command, command.options);
    app.add_option("--dice", command.options.outputDice,
                   "The weight of Dice on the output (default: 1; the paper has 0)")
        ->check(between(0, 100));
    app.add_option("--plain", command.options.plainShare, "The share of crops that are only flipped (default: 0)")
        ->check(between(0, 1));
    ErnetConfig& config = command.options.config;
    app.add_option_function<std::string>(
           "--size", [&](const std::string& size) { config = size == "paper" ? ErnetConfig::paper() : ErnetConfig(); },
           "The network's size (default: slim)")
        ->check(CLI::IsMember({"slim", "paper"}))
        ->excludes(from);
    app.add_flag_callback("--no-bdam", [&] { config.bdam = false; }, "Leave out the attention")->excludes(from);
    app.add_flag_callback("--no-erm", [&] { config.erm = false; }, "Leave out the edge path")->excludes(from);
    app.add_flag_callback("--no-ffm", [&] { config.ffm = false; }, "Fuse without attention")->excludes(from);
}

void addTrainBoxes(CLI::App& train) {
    auto [app, command] = add<TrainBoxesCommand>(train, "boxes", "Train Faster R-CNN");
    auto* from = addOneModel(app, command, command.options);
    for (CLI::Option* option : addBackbone(app, command.options))
        option->excludes(from);
    RcnnConfig& config = command.options.config;
    app.add_option_function<std::string>(
           "--preprocess", [&](const std::string& text) { config.preprocessing = Preprocessing(text).text(); },
           "gaussian, median, bilateral or threshold, with numbers and chained, like median:3+threshold:107")
        ->excludes(from);
}

void addSweep(CLI::App& parent) {
    auto [app, command] =
        add<SweepCommand>(parent, "sweep", "Compare preprocessings for the box model, over several seeds");
    addTraining(app, command.each, command.each.options);
    app.get_option("--val")->required()->expected(1);
    app.add_option("-o,--output", command.each.options.output, "A folder for the models, the table and the plot")
        ->required();
    app.add_option("--preprocess", command.settings, "One row of the table (default: the paper's seven)")
        ->allow_extra_args(false)
        ->each([](const std::string& text) { (void)Preprocessing(text); });
    app.add_option("--seeds", command.seeds, "Runs of each row (default: 3)")->check(between(1, 1000));
    addBackbone(app, command.each.options);
}

struct AverageCommand {
    std::vector<Path> models;
    Path output;

    void run(Console& console) const {
        averageModels(models, output);
        console.say("Wrote " + output.string());
    }
};

void addAverage(CLI::App& parent) {
    auto [app, command] =
        add<AverageCommand>(parent, "average", "Average the weights of models that were trained on from each other");
    app.add_option("MODEL", command.models, "Two or more model files")->required()->expected(2, -1);
    app.add_option("-o,--output", command.output, "The model file to write")->required();
}

void addScoring(CLI::App& app, Scoring& command) {
    app.add_option("DATA", command.data, "A dataset or a project")->required();
    app.add_option("--model", command.model, "The model (default: the one that ships)");
    app.add_flag("--json", command.json, "Print JSON");
    addCompute(app, command.compute);
}

void addEvaluateMasks(CLI::App& evaluate) {
    auto [app, command] = add<EvaluateMasksCommand>(evaluate, "masks", "Score a crack mask model, in percent");
    addScoring(app, command);
    app.add_option("--threshold", command.threshold, "The confidence from which a pixel is a crack (default: 0.5)")
        ->check(between(0.05, 1));
    app.add_flag("--measure", command.measures, "Also compare the lengths and widths with the labels'");
    app.add_flag("--thorough", command.thorough, "Average flips and scales");
    app.add_option("--zoom", command.zoom, "Resize the images and their truth first")->check(between(0.1, 8));
}

void addEvaluateBoxes(CLI::App& evaluate) {
    auto [app, command] = add<EvaluateBoxesCommand>(evaluate, "boxes", "Score a box model as COCO does, in percent");
    addScoring(app, command);
    addPlot(app, command.plot);
}

} // namespace

void addModelCommands(CLI::App& parent) {
    CLI::App& train = *parent.add_subcommand("train", "Train a model. Repeat a stopped command to resume it");
    addTrainMasks(*train.require_subcommand(1));
    addTrainBoxes(train);
    CLI::App& evaluate = *parent.add_subcommand("evaluate", "Score a model");
    addEvaluateMasks(*evaluate.require_subcommand(1));
    addEvaluateBoxes(evaluate);
    addSweep(parent);
    addAverage(parent);
}

} // namespace fissura
