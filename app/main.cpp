#include "app/command_line.h"
#include "core/detect/tuning.h"

int main(int argc, char** argv) {
    fissura::tuneProcess();
    return fissura::runCommandLine(argc, argv);
}
