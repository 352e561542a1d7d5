#pragma once

#include "core/base/files.h"

#include <vector>

namespace fissura {

struct WindowCommand {
    std::vector<Path> files;

    void run() const;
};

/// Detects the cracks of the demo survey: in the window, or on the command line if there is no display.
void runTour();

} // namespace fissura
