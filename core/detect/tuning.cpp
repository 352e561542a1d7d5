#include "core/detect/tuning.h"

#include <omp.h>
#include <opencv2/core/utility.hpp>

namespace fissura {

void tuneProcess() {
    cv::setNumThreads(0);
    // OpenCV lets OpenMP start fewer threads on a busy machine, and training would wait for the others for ever.
    omp_set_dynamic(0);
    tuneThread();
}

void tuneThread() {
    // Intel's routines can ask which processor this is on every call, which in a virtual machine outweighs the work.
    cv::ipp::setUseIPP(false);
}

} // namespace fissura
