#pragma once

#include "app/compute.h"
#include "app/console.h"
#include "core/base/names.h"
#include "core/base/numbers.h"

#include <CLI/CLI.hpp>

#include <format>
#include <span>

/// What the definitions of the subcommands share.
namespace fissura {

/// Unlike CLI::Range, this refuses "nan", and "2,5", which CLI11 would read as 25.
inline CLI::Validator between(double least, double most) {
    return {[=](const std::string& text) {
                const auto value = numberIn(text);
                if (!value)
                    return text + " is not a number, with a point as its decimal mark";
                return *value >= least && *value <= most ? ""
                                                         : std::format("{} is not from {} to {}", text, least, most);
            },
            ""};
}

inline CLI::Validator oneOf(std::span<const std::string_view> names) {
    return CLI::IsMember(std::vector<std::string>(names.begin(), names.end()));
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

/// An option that takes one of `names`, which are in the order of the values.
template <class Enum, class Target, std::size_t count>
CLI::Option* addChoice(CLI::App& app, const char* name, Target& value, const std::array<std::string_view, count>& names,
                       const char* description) {
    return app
        .add_option_function<std::string>(
            name, [&value, names](const std::string& word) { value = valueIn<Enum>(names, word); }, description)
        ->check(oneOf(names));
}

inline void addCompute(CLI::App& app, Compute& compute) {
    addChoice<DeviceChoice>(app, "--device", compute.device, deviceNames, "Where the network runs (default: auto)");
    app.add_option("--threads", compute.threads, "Cores to use (default: all)")->check(between(1, 1024));
}

/// `train`, `evaluate`, `sweep` and `average`.
void addModelCommands(CLI::App& parent);

} // namespace fissura
