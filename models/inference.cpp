#include "models/inference.h"

#include <ATen/Parallel.h>

#include <mutex>
#include <semaphore>

namespace fissura {

namespace {

/// Enough to keep a GPU busy. More would only fill its memory.
constexpr int gpuTurns = 4;
std::counting_semaphore<gpuTurns> freeGpuTurns(gpuTurns);

/// A thread keeps its stream, since the memory that a stream has freed serves only that stream.
c10::Stream streamOfThisThread(torch::Device device) {
    thread_local const auto stream = c10::impl::VirtualGuardImpl(device.type()).getStreamFromGlobalPool(device);
    return stream;
}

} // namespace

void useOneCore() {
    static std::mutex mutex;
    if (at::get_num_threads() != 1) {
        const std::scoped_lock lock(mutex);
        at::set_num_threads(1);
    }
}

torch::TensorOptions floatsOn(const Device& device) {
    const auto reduced = device.cuda ? torch::kHalf : torch::kBFloat16;
    return torch::device(device.cuda ? torch::kCUDA : torch::kCPU)
        .dtype(device.reducedPrecision ? reduced : torch::kFloat);
}

Inference::Inference(torch::Device device) : device_(device) {
    useOneCore();
    if (device.is_cuda()) {
        stream_.reset_stream(streamOfThisThread(device));
        freeGpuTurns.acquire();
    }
}

Inference::~Inference() {
    if (device_.is_cuda())
        freeGpuTurns.release();
}

torch::Tensor Inference::upload(PixelView rgb) const {
    const auto rowBytes = static_cast<std::int64_t>(rgb.rowBytes);
    const auto pixels = torch::from_blob(rgb.data, {1, rgb.height, rgb.width, 3},
                                         {rgb.height * rowBytes, rowBytes, 3, 1}, torch::kByte);
    const auto dense = torch::empty(pixels.sizes(), torch::dtype(torch::kByte).pinned_memory(device_.is_cuda()));
    return dense.copy_(pixels).to(device_, torch::kByte, true);
}

} // namespace fissura
