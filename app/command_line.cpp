#include "app/command_line.h"

#include "app/model_commands.h"
#include "app/survey_commands.h"
#include "app/window_commands.h"
#include "core/geo/ground.h"
#include "core/raster/raster.h"

#include <CLI/CLI.hpp>

#include <charconv>
#include <format>

namespace fissura {

namespace {

/// Unlike CLI::Range, this refuses "nan", and "2,5", which CLI11 would read as 25.
CLI::Validator between(double least, double most) {
    return {[=](const std::string& text) {
                double value = 0;
                const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
                if (error != std::errc() || stop != text.data() + text.size())
                    return text + " is not a number, with a point as its decimal mark";
                return value >= least && value <= most ? "" : std::format("{} is not from {} to {}", text, least, most);
            },
            ""};
}

/// Adds a subcommand that fills a `Command` and runs it.
template <class Command>
std::pair<CLI::App&, Command&> add(CLI::App& parent, const char* name, const char* description) {
    const auto command = std::make_shared<Command>();
    CLI::App& app = *parent.add_subcommand(name, description);
    app.callback([command] {
        Console console(stopOnInterrupt());
        command->run(console);
    });
    return {app, *command};
}

void addCompute(CLI::App& app, Compute& compute) {
    static const std::map<std::string, DeviceChoice> devices{
        {"auto", DeviceChoice::Auto}, {"cpu", DeviceChoice::Cpu}, {"cuda", DeviceChoice::Cuda}};
    app.add_option_function<std::string>(
           "--device", [&](const std::string& name) { compute.device = devices.at(name); },
           "Where the network runs (default: auto)")
        ->check(CLI::IsMember(devices));
    app.add_option("--threads", compute.threads, "Cores to use (default: all)")->check(between(1, 1024));
}

void addScale(CLI::App& app, std::optional<double>& gsdMm) {
    app.add_option("--gsd", gsdMm, "Millimetres on the ground to a pixel; outranks the image's own scale")
        ->check(between(Scale::finestMm, Scale::coarsestMm));
}

void addDetect(CLI::App& parent) {
    auto [app, command] = add<DetectCommand>(parent, "detect", "Add images to a project, and find and measure cracks");
    app.add_option("INPUT", command.inputs, "Images and folders (default: the project's own images)");
    app.add_option("--project", command.project, "The project, which is made if it is new")->required();
    addScale(app, command.gsdMm);
    app.add_flag("--again", command.again, "Redo finished images too; the inspector's work is kept");
    app.add_option("--model", command.model, "The crack mask model (default: the one that ships)");
    app.add_flag("--no-boxes", "Find crack masks only, which is all that this version finds");
    addCompute(app, command.compute);
}

void addImport(CLI::App& parent) {
    auto [app, command] =
        add<ImportCommand>(parent, "import", "Add the cracks of a mask that was made elsewhere, as accepted");
    app.add_option("IMAGE", command.image, "The image")->required();
    app.add_option("--mask", command.mask, "Its mask, black where there is no crack")->required();
    app.add_option("--project", command.project, "The project, which is made if it is new")->required();
    addScale(app, command.gsdMm);
}

void addExport(CLI::App& parent) {
    auto [app, command] = add<ExportCommand>(parent, "export", "Write a project's findings or masks");
    app.add_option("PROJECT", command.project, "The project")->required();
    app.add_option("-o,--output", command.output, "A .csv file, or a folder for masks")->required();
    app.add_option("--format", command.format, "By default, the output's extension decides")
        ->check(CLI::IsMember({"csv", "masks"}));
    app.add_flag("--accepted-only", command.acceptedOnly, "Leave out what is still pending");
}

void addInfo(CLI::App& parent) {
    auto [app, command] = add<InfoCommand>(parent, "info", "List a project's images and totals");
    app.add_option("PROJECT", command.project, "The project")->required();
    app.add_flag("--json", command.json, "Print JSON");
}

void addDemo(CLI::App& parent) {
    auto [app, command] = add<DemoCommand>(parent, "demo", "Write a synthetic road orthomosaic, with its true cracks");
    app.add_option("DIR", command.folder, "The folder for survey.tif")->required();
    const auto setSize = [&size = command.options.size](const std::pair<int, int>& sides) {
        size = {sides.first, sides.second};
    };
    app.add_option_function<std::pair<int, int>>("--size", setSize, "In pixels (default: 6144x4096)")
        ->delimiter('x')
        ->type_name("WxH")
        ->check(between(1, Raster::maxSide));
    app.add_option("--seed", command.options.seed, "Another seed gives another road");
}

void addWindow(CLI::App& app) {
    const auto command = std::make_shared<WindowCommand>();
    app.add_option("FILE", command->files, "A project, images or folders to open in the window");
    app.add_subcommand("tour", "Detect the demo survey's cracks: in the window, or here if there is no display")
        ->callback([] { runTour(); });
    app.parse_complete_callback([&app, command] {
        if (app.get_subcommands().empty())
            command->run();
        else if (!command->files.empty())
            throw std::invalid_argument("unexpected argument: " + command->files.front().string());
    });
}

void addTrain(CLI::App& parent) {
    CLI::App& train = *parent.add_subcommand("train", "Train a model")->require_subcommand(1);
    auto [app, command] = add<TrainCommand>(train, "masks", "Train ERNet. Repeat a stopped command to resume it");
    MaskTrainingOptions& options = command.options;
    app.add_option("DATA", command.data, "Dataset folders, each with an optional =WEIGHT")->required();
    app.add_option("-o,--output", options.output, "The model file to write")->required();
    app.add_option("--val", command.validation, "A dataset to score at each checkpoint")->allow_extra_args(false);
    auto* from = app.add_option("--from", options.from, "A model to start from, or 'default'");
    auto* epochs = app.add_option("--epochs", options.epochs, "Passes over the data")->check(between(1e-3, 1e6));
    app.option_defaults()->always_capture_default();
    app.add_option("--minutes", options.minutes, "How long to train")->check(between(1e-4, 1e6))->excludes(epochs);
    app.add_option("--batch", options.batchSize, "Crops a step")->check(between(2, 4096));
    app.add_option("--crop", options.cropSize, "The side of a crop, a multiple of 32")
        ->check(between(64, 2048))
        ->check([](const std::string& side) { return std::stoi(side) % 32 == 0 ? "" : "not a multiple of 32"; });
    app.add_option("--rate", command.rate, "The peak learning rate (default: 0.006, or 0.0015 with --from)")
        ->check(between(1e-7, 1));
    app.add_option("--dice", options.outputDice, "The weight of Dice on the output; the paper has 0")
        ->check(between(0, 100));
    app.add_option("--seed", options.seed, "Seeds the weights and the crops");
    app.add_option("--checkpoint-minutes", options.checkpointMinutes, "Time between checkpoints")
        ->check(between(0, 1e6));
    app.option_defaults()->always_capture_default(false);
    ErnetConfig& config = options.config;
    app.add_option_function<std::string>(
           "--size", [&](const std::string& size) { config = size == "paper" ? ErnetConfig::paper() : ErnetConfig(); },
           "The network's size (default: slim)")
        ->check(CLI::IsMember({"slim", "paper"}))
        ->excludes(from);
    app.add_flag_callback("--no-bdam", [&] { config.bdam = false; }, "Leave out the attention")->excludes(from);
    app.add_flag_callback("--no-erm", [&] { config.erm = false; }, "Leave out the edge path")->excludes(from);
    app.add_flag_callback("--no-ffm", [&] { config.ffm = false; }, "Fuse without attention")->excludes(from);
    addCompute(app, command.compute);
}

void addEvaluate(CLI::App& parent) {
    CLI::App& evaluate = *parent.add_subcommand("evaluate", "Score a model")->require_subcommand(1);
    auto [app, command] = add<EvaluateCommand>(evaluate, "masks", "Score a crack mask model, in percent");
    app.add_option("DATA", command.data, "A dataset folder")->required();
    app.add_option("--model", command.model, "The model (default: the one that ships)");
    app.add_option("--threshold", command.threshold, "The confidence from which a pixel is a crack (default: 0.5)")
        ->check(between(0.05, 1));
    app.add_option("--zoom", command.zoom, "Resize the images and their truth first")->check(between(0.1, 8));
    app.add_flag("--json", command.json, "Print JSON");
    addCompute(app, command.compute);
}

} // namespace

int runCommandLine(int argc, char** argv) {
    CLI::App app("Finds, measures and reports road cracks in drone photos and orthomosaics.", "fissura");
    app.set_version_flag("--version", "Fissura " FISSURA_VERSION);
    app.require_subcommand(0, 1);
    addDetect(app);
    addImport(app);
    addExport(app);
    addInfo(app);
    addTrain(app);
    addEvaluate(app);
    addDemo(app);
    addWindow(app);

    const auto fail = [](const char* message, int status) {
        std::cerr << "fissura: " << message << '\n';
        return status;
    };
    try {
        app.parse(argc, argv);
        return 0;
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    } catch (const std::invalid_argument& error) {
        return fail(error.what(), 2);
    } catch (const Cancelled&) {
        return fail("stopped. Repeat the command to go on.", 1);
    } catch (const std::exception& error) {
        return fail(error.what(), 1);
    }
}

} // namespace fissura
