#include "models/device.h"

#include <ATen/Context.h>
#include <ATen/Version.h>
#include <ATen/cpu/Utils.h>
#include <torch/cuda.h>

namespace fissura {

Device chooseDevice(DeviceChoice choice) {
    if (choice != DeviceChoice::Cpu && torch::cuda::is_available())
        return {.cuda = true,
                .reducedPrecision = true,
                .bytes = true,
                .description = choice == DeviceChoice::Auto ? "the CUDA GPU, since there is one" : "the CUDA GPU"};
    const std::string whyNoGpu = at::hasCUDA() ? "no CUDA GPU was found" : "no CUDA GPU is usable by this build";
    if (choice == DeviceChoice::Cuda)
        throw std::runtime_error("CUDA was asked for, but " + whyNoGpu);
    return {.reducedPrecision =
                at::hasMKLDNN() && at::cpu::is_avx512_bf16_supported() && at::get_cpu_capability() == "AVX512",
            .bytes = at::hasMKLDNN(),
            .description = choice == DeviceChoice::Cpu ? "the processor" : "the processor, since " + whyNoGpu};
}

} // namespace fissura
