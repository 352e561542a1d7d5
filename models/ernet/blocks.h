#pragma once

#include "models/conv.h"

namespace fissura {

/// Short-term dense concatenation: four ever narrower convolutions in a row, with all their outputs joined.
class Stdc : public Block {
public:
    Stdc(int in, int out, bool halves);
    torch::Tensor operator()(const torch::Tensor& input) const;
    void freezeForBytes(ByteFormat format, torch::TensorOptions floats);

private:
    Conv& first_;
    Conv* halve_;
    std::array<Conv*, 3> rest_;
    std::optional<ByteConv> poolOfBytes_;
};

/// STDC blocks in a row, of which the first halves the size.
class StdcStage : public Block {
public:
    StdcStage(int in, int out, int count);
    torch::Tensor operator()(torch::Tensor features) const;
    void freezeForBytes(ByteFormat format, torch::TensorOptions floats);

private:
    std::vector<Stdc*> blocks_;
};

/// Bilateral decomposed convolution attention: a large kernel, split into cheap parts, weighs the input.
class Bdam : public Block {
public:
    explicit Bdam(int channels);
    torch::Tensor operator()(const torch::Tensor& input) const;

private:
    Conv &project_, &local_, &near_, &far_, &mix_;
};

/// Edge reconstruction: two residual blocks clean rough edges, and a gate keeps those that the semantics support.
class Erm : public Block {
public:
    Erm(int channels, int semanticChannels);
    torch::Tensor operator()(const torch::Tensor& edges, const torch::Tensor& semantic) const;

private:
    Conv &first_, &second_, &semanticGate_, &edgeGate_;
};

/// The feature fusion module's attention, pooled along rows and along columns.
class CoordinateAttention : public Block {
public:
    CoordinateAttention(int channels, int window);
    torch::Tensor operator()(const torch::Tensor& input) const;

private:
    int window_;
    Conv &squeeze_, &rows_, &columns_;
};

} // namespace fissura
