#pragma once

#include <torch/types.h>

/// Boxes are rows of left, top, right and bottom, on any device.
namespace fissura {

/// Of each of `a` with each of `b`.
torch::Tensor boxIou(const torch::Tensor& a, const torch::Tensor& b);

/// The rows that no better box overlaps by more than `threshold`, best first.
torch::Tensor suppressNonMaxima(const torch::Tensor& boxes, const torch::Tensor& scores, double threshold);

/// Writes a box as a move of a reference's centre, in its own sizes, and the logarithms of a stretch.
struct BoxCoder {
    double moveWeight = 1;
    double stretchWeight = 1;

    torch::Tensor encode(const torch::Tensor& boxes, const torch::Tensor& references) const;
    torch::Tensor decode(const torch::Tensor& codes, const torch::Tensor& references) const;
    /// Summed over the rows: the distance of the codes, and the generalised IoU that the boxes fall short by.
    torch::Tensor loss(const torch::Tensor& codes, const torch::Tensor& references, const torch::Tensor& truth) const;
};

/// Feature maps, of which each is half as large as the one before.
struct Pyramid {
    std::vector<torch::Tensor> levels;
    int firstStride = 0;
};

/// Pools each box from its own image and level, with 2×2 samples a bin. It gives boxes × bins × bins × channels.
torch::Tensor roiAlign(const Pyramid& pyramid, const torch::Tensor& boxes, const torch::Tensor& images,
                       const torch::Tensor& levels, int bins);

} // namespace fissura
