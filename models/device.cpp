#include "models/device.h"

#include <ATen/Context.h>
#include <ATen/cpu/Utils.h>
#include <torch/cuda.h>

namespace fissura {

Device chooseDevice(DeviceChoice choice) {
    if (choice != DeviceChoice::Cpu && torch::cuda::is_available())
        return {.cuda = true, .reducedPrecision = true, .description = "the CUDA GPU"};
    const std::string whyNoGpu = at::hasCUDA() ? "no CUDA GPU was found" : "no CUDA GPU is usable by this build";
    if (choice == DeviceChoice::Cuda)
        throw std::runtime_error("CUDA was asked for, but " + whyNoGpu);
    return {.reducedPrecision = at::hasMKLDNN() && at::cpu::is_avx512_bf16_supported(),
            .description = choice == DeviceChoice::Cpu ? "the processor" : "the processor, since " + whyNoGpu};
}

} // namespace fissura
