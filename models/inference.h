#pragma once

#include "core/tiling/segmenter.h"
#include "models/conv.h"
#include "models/device.h"

namespace fissura {

/// Freezes a network for a device, and makes its inputs there.
class Inference {
public:
    Inference(Block& network, const Device& device);

    /// On the processor, this also confines the calling thread's work to one core.
    torch::Tensor input(PixelView rgb) const;

private:
    torch::Device device_;
    torch::ScalarType type_ = torch::kFloat;
};

} // namespace fissura
