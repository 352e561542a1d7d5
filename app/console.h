#pragma once

#include "core/base/monitor.h"

namespace fissura {

/// Shows a job's progress and messages on standard error, and stops it on Ctrl-C.
class Console {
public:
    explicit Console(std::stop_token stop);
    ~Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

    const Monitor& monitor() const { return monitor_; }
    void say(const std::string& message);

    /// Prints a command's result on standard output.
    void print(const std::string& text);

private:
    void show(const Progress& progress);
    void clearProgress();

    Monitor monitor_;
    Stopwatch sinceShown_;
    bool terminal_;
    bool everShown_ = false;
    bool progressOnScreen_ = false;
};

} // namespace fissura
