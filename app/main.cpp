#include "app/command_line.h"
#include "core/base/platform.h"

#include <opencv2/core/utility.hpp>

int main(int argc, char** argv) {
    fissura::keepFreedMemory();
    // Our own workers keep the cores busy.
    cv::setNumThreads(0);
    return fissura::runCommandLine(argc, argv);
}
