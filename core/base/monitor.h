#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <stdexcept>
#include <stop_token>
#include <string>

namespace fissura {

/// Ends a job that was asked to stop. Whatever it had finished is kept.
struct Cancelled : std::runtime_error {
    Cancelled() : std::runtime_error("stopped") {}
};

struct Progress {
    double fraction = 0;
    std::optional<double> secondsLeft;
    std::string detail;
};

/// How a job talks to whoever started it, be that the window or the command line.
struct Monitor {
    std::stop_token stop;
    std::function<void(const Progress&)> progress = [](const Progress&) {};
    std::function<void(const std::string&)> notice = [](const std::string&) {};

    void throwIfStopped() const {
        if (stop.stop_requested())
            throw Cancelled();
    }
};

class Stopwatch {
public:
    double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point start_ = Clock::now();
};

/// Reports a job's progress, with the time left at its pace so far, and ends the job when it is asked to stop.
class ProgressMeter {
public:
    explicit ProgressMeter(const Monitor& monitor, double startFraction = 0)
        : monitor_(monitor), startFraction_(startFraction) {}

    void report(double fraction, std::string detail = {}) const {
        std::optional<double> secondsLeft;
        if (fraction > startFraction_)
            secondsLeft = clock_.seconds() * (1 - fraction) / (fraction - startFraction_);
        monitor_.progress({fraction, secondsLeft, std::move(detail)});
        if (fraction < 1)
            monitor_.throwIfStopped();
    }

private:
    const Monitor& monitor_;
    double startFraction_;
    Stopwatch clock_;
};

} // namespace fissura
