#pragma once

#include "core/tiling/detector.h"
#include "models/rcnn/backbone.h"
#include "models/rcnn/proposer.h"
#include "models/training/loop.h"

namespace fissura {

/// Faster R-CNN on a feature pyramid.
class FasterRcnn : public Block {
public:
    using Config = RcnnConfig;
    static constexpr auto kind = "faster-rcnn";

    explicit FasterRcnn(const RcnnConfig& config);

    const RcnnConfig& config() const { return config_; }
    Backbone& backbone() { return backbone_; }

    /// Takes a `networkInput` of one image of any size, and gives up to 100 boxes, the best first.
    std::vector<Box> detect(const torch::Tensor& image) const;

    /// The sum of the four losses on a batch whose sides are multiples of 32, and the share of regions classed rightly.
    Attempt attempt(const torch::Tensor& images, const std::vector<std::vector<Box>>& truth,
                    const Device& device) const;

private:
    /// For each region: the logits of each class and, last, of background; and the code of a better box.
    struct Verdicts {
        torch::Tensor logits, codes;
    };

    Pyramid pyramidOf(const torch::Tensor& images) const;
    Verdicts judge(const Pyramid& pyramid, const torch::Tensor& regions, const torch::Tensor& images) const;

    RcnnConfig config_;
    Backbone& backbone_;
    std::vector<Conv*> laterals_, smoothers_;
    Proposer& proposer_;
    Conv &first_, &second_, &classes_, &codes_;
};

} // namespace fissura
