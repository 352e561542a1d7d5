#include "app/command_line.h"
#include "core/base/platform.h"
#include "core/detect/tuning.h"

int main(int argc, char** argv) {
    fissura::useBundledData();
    fissura::tuneProcess();
    return fissura::runCommandLine(argc, argv);
}
