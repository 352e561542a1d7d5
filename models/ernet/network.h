#pragma once

#include "models/ernet/blocks.h"
#include "models/ernet/config.h"
#include "models/model_file.h"

namespace fissura {

/// Logits of being a crack.
struct ErnetOutput {
    /// Each cell holds a square of pixels in its channels, as `pixel_shuffle` lays them out.
    torch::Tensor cells;
    /// The spatial and edge heads at 1/8, in training only. Without the ERM there is no edge head.
    torch::Tensor spatial, edges;
};

/// The edge reconstruction network: semantic, spatial and edge paths, fused at 1/8.
class Ernet : public Block {
public:
    using Config = ErnetConfig;
    static constexpr auto kind = "ernet";

    explicit Ernet(const ErnetConfig& config);

    const ErnetConfig& config() const { return config_; }

    /// Logits from -3 to 5. Most pixels' bytes are then zero.
    static constexpr ByteFormat logitFormat{1.0 / 32, 96};

    /// Freezes it so that its trunk and its fine head, which are most of the work, compute in bytes. That head then
    /// gives its logits in `logitFormat`.
    void freezeForBytes(torch::TensorOptions floats);

    /// Takes a `networkInput` whose sides are multiples of 32, or, if it is frozen for bytes, the pixels themselves.
    ErnetOutput operator()(const torch::Tensor& image) const;

    /// The side of an output cell, in pixels.
    int cellSize() const { return config_.fineHead > 0 ? 4 : 1; }

private:
    torch::Tensor greyCells(const torch::Tensor& image) const;
    torch::Tensor inFloats(const torch::Tensor& trunk, const torch::Tensor& like) const;
    torch::Tensor head(const torch::Tensor& fused, const torch::Tensor& quarter) const;

    ErnetConfig config_;
    Conv &toHalf_, &toQuarter_;
    StdcStage &stage8_, &stage16_, &stage32_;
    Conv &narrow16_, &narrow32_, &raise32_, &raise16_;
    Bdam *bdam16_ = nullptr, *bdam32_ = nullptr;
    Conv *edgeInput_ = nullptr, *edgeHead_ = nullptr;
    Erm *erm16_ = nullptr, *erm32_ = nullptr;
    Conv& merge_;
    CoordinateAttention* attention_ = nullptr;
    Conv* lift_ = nullptr;
    Conv &refine_, &output_, &spatialHead_;
    double trunkStep_ = 1;
    std::optional<ByteConv> greyOfBytes_;
};

} // namespace fissura
