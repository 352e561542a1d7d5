#pragma once

#include "models/conv.h"
#include "models/rcnn/box_ops.h"

namespace fissura {

/// What the region proposal network says of each anchor of a batch.
struct Proposals {
    /// Anchors × 4.
    torch::Tensor anchors;
    /// Batch × anchors, and that × 4.
    torch::Tensor logits, codes;

    struct Regions {
        torch::Tensor boxes, scores;
    };

    /// Up to `count` boxes of one image that differ from each other, within `size`. They carry no gradient.
    Regions best(std::int64_t image, std::int64_t count, std::array<std::int64_t, 2> size) const;

    /// The objectness loss and the box loss, given each image's true boxes.
    std::pair<torch::Tensor, torch::Tensor> losses(const std::vector<torch::Tensor>& truth) const;
};

/// The region proposal network, which all levels share.
class Proposer : public Block {
public:
    explicit Proposer(int channels);
    Proposals operator()(const Pyramid& pyramid) const;

private:
    Conv &hidden_, &objectness_, &codes_;
};

} // namespace fissura
