#pragma once

#include "core/tiling/segmenter.h"
#include "models/device.h"

#include <c10/core/StreamGuard.h>
#include <torch/types.h>

namespace fissura {

/// Where a frozen network runs, and in which floats.
torch::TensorOptions floatsOn(const Device& device);

/// One worker a core is faster than cores that share a tile, and no thread count can change its result.
void useOneCore();

/// One thread's turn at running a network. On the processor it keeps to one core. On a GPU it has a stream of its own,
/// so that its copies overlap with the others' computing, and it waits while a few others have theirs.
class Inference {
public:
    explicit Inference(torch::Device device);
    ~Inference();
    Inference(const Inference&) = delete;
    Inference& operator=(const Inference&) = delete;

    /// An image on the device, as 1 × height × width × 3 bytes.
    torch::Tensor upload(PixelView rgb) const;

private:
    torch::Device device_;
    c10::InferenceMode noGradients_;
    c10::OptionalStreamGuard stream_;
};

} // namespace fissura
