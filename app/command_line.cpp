#include "app/command_line.h"

#include "app/detect_commands.h"
#include "app/options.h"
#include "app/survey_commands.h"
#include "app/window_commands.h"
#include "core/geo/ground.h"
#include "core/raster/raster.h"
#include "ui/report/report_pages.h"

namespace fissura {

namespace {

void addSite(CLI::App& app, SiteOptions& site) {
    app.option_defaults()->group("The site, which the project keeps");
    auto* gsd = app.add_option("--gsd", site.scale.gsdMm,
                               "Millimetres on the ground to a pixel; outranks these images' own scale")
                    ->check(between(Scale::finestMm, Scale::coarsestMm));
    app.add_option("--height", site.scale.height, "The camera's height above the road in these images, in metres")
        ->check(between(0.01, 10'000))
        ->excludes(gsd);
    app.add_option("--road", site.road, "A centreline or an outline: GeoJSON, GeoPackage, Shapefile or KML");
    app.add_option("--road-width", site.roadWidth, "In metres")->check(between(0, 1000));
    app.add_option("--chainage", site.startChainage, "At the start of the centreline, in metres")
        ->check(between(-1e7, 1e7));
    app.add_option("--road-direction", site.roadDirection,
                   "For plain photos: 0 is left to right in the picture, and 90 bottom to top")
        ->check(between(0, 180));
    app.add_option("--section-length", site.sectionLength, "In metres (default: about 225 m² each)")
        ->check(between(0, 1e5));
    app.add_option("--sections", site.sections, "The client's polygons, with their ids");
    addChoice<Surface>(app, "--surface", site.surface, surfaceNames, "On concrete, saw-straight lines are joints");
    app.add_option("--profile", site.profile,
                   "Severity bands: ltpp (the default), astm-d6433, astm-d5340, jtg-5210, or a file");
    app.option_defaults()->group("Options");
}

void addSet(CLI::App& parent) {
    auto [app, command] = add<SetCommand>(parent, "set", "Describe a project's site and report");
    app.add_option("PROJECT", command.project, "The project")->required();
    addSite(app, command.site);
    app.option_defaults()->group("The report");
    const auto addDetail = [&](const std::string& name, const char* description,
                               const std::function<void(ReportDetails&, const std::string&)>& set) {
        return app.add_option_function<std::string>(
            "--" + name,
            [set, &changes = command.changes](const std::string& text) {
                changes.emplace_back([=](ReportDetails& details) { set(details, text); });
            },
            description);
    };
    for (const auto& [name, member] : ReportDetails::texts())
        if (member != &ReportDetails::logo)
            addDetail(name, "", [member](ReportDetails& details, const std::string& text) { details.*member = text; });
    addDetail("logo", "A PNG, JPEG or SVG file", [](ReportDetails& details, const std::string& file) {
        details.logo = file.empty() ? "" : logoFrom(file);
    });
    addDetail("paper", "", [](ReportDetails& details, const std::string& name) {
        details.paper = valueIn<Paper>(paperNames, name);
    })->check(oneOf(paperNames));
    addDetail("units", "", [](ReportDetails& details, const std::string& name) {
        details.units = valueIn<Units>(unitNames, name);
    })->check(oneOf(unitNames));
    addDetail("cards", "How many of the worst findings get one", [](ReportDetails& details, const std::string& count) {
        details.cards = cvRound(numberIn(count).value_or(0));
    })->check(between(0, ReportDetails::mostCards));
}

void addDetect(CLI::App& parent) {
    auto [app, command] = add<DetectCommand>(parent, "detect", "Add images to a project, and find and measure cracks");
    app.add_option("INPUT", command.inputs, "Images and folders (default: the project's own images)");
    app.add_option("--project", command.project, "The project, which is made if it is new")->required();
    app.add_flag("--again", command.again, "Redo finished images too; the inspector's work is kept");
    app.add_option("--model", command.model, "A crack mask model, or 'default'; the project keeps it");
    auto* noBoxes = app.add_flag("--no-boxes", command.noBoxes, "Find crack masks only");
    app.add_option("--box-model", command.boxModel, "A box model, or 'default'; the project keeps it")
        ->excludes(noBoxes);
    app.add_option("--box-score", command.boxScore, "The least score of a box")
        ->check(between(0, 1))
        ->capture_default_str();
    app.add_flag("--thorough", command.thorough, "Average flips and scales, which takes much longer");
    app.add_option_function<std::string>(
           "--shard", [&shard = command.shard](const std::string& text) { shard = Shard::parse(text); },
           "Do only part I of N, for merge to join")
        ->type_name("I/N");
    addSite(app, command.site);
    addCompute(app, command.compute);
}

void addMerge(CLI::App& parent) {
    auto [app, command] = add<MergeCommand>(parent, "merge", "Join the projects of detect --shard into one");
    app.add_option("PROJECT", command.shards, "Each shard's project")->required();
    app.add_option("-o,--output", command.output, "The new project")->required();
}

void addImport(CLI::App& parent) {
    auto [app, command] = add<ImportCommand>(
        parent, "import", "Add a dataset, or an image with a mask that was made elsewhere, as accepted");
    app.add_option("SOURCE", command.source,
                   "An image, or a dataset: COCO, VOC, YOLO, LabelMe, or images/ beside masks/")
        ->required();
    app.add_option("--mask", command.mask, "The image's mask, black where there is no crack");
    app.add_option("--project", command.project, "The project, which is made if it is new")->required();
    addSite(app, command.site);
}

void addExport(CLI::App& parent) {
    auto [app, command] = add<ExportCommand>(parent, "export", "Write a report, findings, sections or a dataset");
    app.add_option("PROJECT", command.project, "The project")->required();
    app.add_option("-o,--output", command.output,
                   "A .csv, .pdf, .gpkg, .geojson or .dxf file, or a folder for a dataset")
        ->required();
    addChoice<ExportFormat>(app, "--format", command.format, exportFormatNames,
                            "By default, the output's extension decides");
    addChoice<Language>(app, "--language", command.language, languageNames,
                        "Of a PDF (default: the window's). German and Chinese are machine-translated");
    app.add_flag("--tiles", command.tiles, "For a dataset: only the finished training tiles");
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

} // namespace

int runCommandLine(int argc, char** argv) {
    CLI::App app("Finds, measures and reports road cracks in drone photos and orthomosaics.", "fissura");
    app.set_version_flag("--version", "Fissura " FISSURA_VERSION);
    app.require_subcommand(0, 1);
    addDetect(app);
    addMerge(app);
    addImport(app);
    addSet(app);
    addExport(app);
    addInfo(app);
    addModelCommands(app);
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
