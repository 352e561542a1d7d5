#include "models/inference.h"

#include <ATen/Parallel.h>

#include <mutex>

namespace fissura {

namespace {

/// One worker a core is faster than cores that share a tile, and no thread count can change its result.
void useOneCore() {
    static std::mutex mutex;
    if (at::get_num_threads() != 1) {
        const std::scoped_lock lock(mutex);
        at::set_num_threads(1);
    }
}

} // namespace

Inference::Inference(Block& network, const Device& device) : device_(device.cuda ? torch::kCUDA : torch::kCPU) {
    if (device.reducedPrecision)
        type_ = device.cuda ? torch::kHalf : torch::kBFloat16;
    network.freeze(device_, type_);
}

torch::Tensor Inference::input(PixelView rgb) const {
    useOneCore();
    const auto rowBytes = static_cast<std::int64_t>(rgb.rowBytes);
    const auto pixels = torch::from_blob(rgb.data, {1, rgb.height, rgb.width, 3},
                                         {rgb.height * rowBytes, rowBytes, 3, 1}, torch::kByte);
    return networkInput(pixels.to(device_), type_);
}

} // namespace fissura
