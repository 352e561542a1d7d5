#include "app/console.h"

#include "core/base/platform.h"

#include <format>
#include <iostream>
#include <utility>

namespace fissura {

namespace {

std::string describe(double seconds) {
    if (seconds < 100)
        return std::format("{:.0f} s", seconds);
    return seconds < 100 * 60 ? std::format("{:.0f} min", seconds / 60) : std::format("{:.1f} h", seconds / 3600);
}

} // namespace

Console::Console(std::stop_token stop)
    : monitor_{std::move(stop), [this](const Progress& progress) { show(progress); },
               [this](const std::string& message) { say(message); }},
      terminal_(standardErrorIsTerminal()) {}

Console::~Console() {
    clearProgress();
}

void Console::say(const std::string& message) {
    clearProgress();
    std::cerr << message << '\n';
}

void Console::print(const std::string& text) {
    clearProgress();
    if (!(std::cout << text << '\n' << std::flush))
        throw std::runtime_error("standard output cannot be written");
}

void Console::show(const Progress& progress) {
    // A log gets a line now and then; a terminal has one line that changes.
    if (!progress.secondsLeft || (everShown_ && sinceShown_.seconds() < (terminal_ ? 0.1 : 5)))
        return;
    sinceShown_ = {};
    everShown_ = true;
    const std::string line = std::format("{:3.0f} %  {} left  {}", 100 * progress.fraction,
                                         describe(*progress.secondsLeft), progress.detail);
    // Wrapping is off meanwhile, so that a long line can still be cleared.
    std::cerr << (terminal_ ? "\r\033[K\033[?7l" + line + "\033[?7h" : line + '\n');
    progressOnScreen_ = terminal_;
}

void Console::clearProgress() {
    if (std::exchange(progressOnScreen_, false))
        std::cerr << "\r\033[K";
}

} // namespace fissura
