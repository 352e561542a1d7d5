#pragma once

#include "models/byte_conv.h"

#include <torch/nn/module.h>

namespace fissura {

struct ConvShape {
    int in = 0;
    int out = 0;
    int kernel = 3;
    int stride = 1;
    int dilation = 1;
    bool depthwise = false;
};

/// What follows a convolution.
enum class Then { Nothing, Relu, Sigmoid, Norm, NormRelu };

/// A convolution that keeps the size but for its stride, with its batch norm and activation.
class Conv : public torch::nn::Module {
public:
    Conv(ConvShape shape, Then then);

    torch::Tensor operator()(const torch::Tensor& input) const;

    /// Sets every weight, and the bias of every output.
    void fill(double weight, double bias);

    /// For inference only: folds the batch norm into the weights and packs them for the device.
    void freeze(torch::TensorOptions floats);
    /// The same, but it then takes bytes, and gives them too if it has an `output` format.
    void freezeForBytes(ByteFormat input, std::optional<ByteFormat> output, torch::TensorOptions floats);

    /// What its outputs rarely pass, going by its batch norm. Ask before freezing.
    double outputRange() const;
    int outputs() const { return shape_.out; }

private:
    bool normalises() const { return then_ == Then::Norm || then_ == Then::NormRelu; }
    bool rectifies() const { return then_ == Then::Relu || then_ == Then::NormRelu; }
    int groups() const { return shape_.depthwise ? shape_.in : 1; }
    int padding() const { return shape_.kernel / 2 * shape_.dilation; }
    /// The part of the padding that is done beforehand: oneDNN is ten times as slow when it pads this widely itself.
    int border() const { return shape_.dilation > 1 ? padding() : 0; }
    torch::Tensor withBorder(const torch::Tensor& input) const;
    void foldNorm();
    torch::Tensor convolve(const torch::Tensor& input, const torch::Tensor& bias) const;
    torch::Tensor fusedOnCpu(const torch::Tensor& input) const;

    ConvShape shape_;
    Then then_;
    bool frozen_ = false;
    torch::Tensor weight_, bias_, gain_, mean_, variance_;
    std::optional<ByteConv> onBytes_;
};

/// A module that is built from convolutions and other blocks.
class Block : public torch::nn::Module {
public:
    std::vector<Conv*> convolutions() const;

    /// Freezes every convolution in it that is not frozen yet.
    void freeze(torch::TensorOptions floats);

protected:
    template <class Part, class... Arguments>
    Part& add(const std::string& name, Arguments&&... arguments) {
        return *register_module(name, std::make_shared<Part>(std::forward<Arguments>(arguments)...));
    }

    Conv& conv(const std::string& name, ConvShape shape, Then then = Then::NormRelu) {
        return add<Conv>(name, shape, then);
    }
};

/// Enlarges `features` to the size of `like` by repeating cells.
torch::Tensor enlarged(const torch::Tensor& features, const torch::Tensor& like);

/// 8-bit RGB, batch × height × width × 3, as the channels-last input that the networks take.
torch::Tensor networkInput(const torch::Tensor& rgb, torch::ScalarType type);

/// Grey levels to one unit of network input.
constexpr double greyLevelsPerUnit = 64;

} // namespace fissura
