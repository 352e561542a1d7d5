#include "models/conv.h"

#include "models/onednn.h"

#include <torch/cuda.h>

namespace fissura {

using torch::Tensor;

namespace {

constexpr double normEpsilon = 1e-5;
constexpr double normMomentum = 0.03;

std::vector<std::int64_t> twice(int value) {
    return {value, value};
}

} // namespace

Conv::Conv(ConvShape shape, Then then) : shape_(shape), then_(then) {
    const int inputs = shape.in / groups();
    const double bound = 1 / std::sqrt(inputs * shape.kernel * shape.kernel);
    weight_ = register_parameter("weight", torch::empty({shape.out, inputs, shape.kernel, shape.kernel})
                                               .uniform_(-bound, bound)
                                               .contiguous(torch::MemoryFormat::ChannelsLast));
    bias_ = register_parameter("bias", torch::zeros(shape.out));
    if (normalises()) {
        gain_ = register_parameter("gain", torch::ones(shape.out));
        mean_ = register_buffer("mean", torch::zeros(shape.out));
        variance_ = register_buffer("variance", torch::ones(shape.out));
    }
}

Tensor Conv::operator()(const Tensor& input) const {
    if (onBytes_)
        return (*onBytes_)(input);
    if (weight_.is_mkldnn())
        return fusedOnCpu(input);
    const bool separateNorm = normalises() && !frozen_;
    auto output = convolve(input, separateNorm ? Tensor() : bias_);
    if (separateNorm)
        output =
            torch::batch_norm(output, gain_, bias_, mean_, variance_, is_training(), normMomentum, normEpsilon, true);
    if (rectifies())
        return output.relu_();
    return then_ == Then::Sigmoid ? output.sigmoid_() : output;
}

Tensor Conv::convolve(const Tensor& input, const Tensor& bias) const {
    if (!shape_.depthwise || !input.is_cpu() || frozen_)
        return torch::conv2d(input, weight_, bias, shape_.stride, padding(), shape_.dilation, groups());
    // oneDNN trains depthwise kernels many times as fast in 32 bits.
    const c10::impl::ExcludeDispatchKeyGuard fullPrecision(c10::DispatchKey::AutocastCPU);
    return torch::conv2d(withBorder(input.to(torch::kFloat)), weight_, bias, shape_.stride, padding() - border(),
                         shape_.dilation, groups())
        .to(input.scalar_type());
}

Tensor Conv::withBorder(const Tensor& input) const {
    return border() > 0 ? torch::constant_pad_nd(input, {border(), border(), border(), border()}) : input;
}

Tensor Conv::fusedOnCpu(const Tensor& input) const {
    static const OneDnnOperator fused("mkldnn::_convolution_pointwise");
    const char* activation = "none";
    if (rectifies())
        activation = "relu";
    else if (then_ == Then::Sigmoid)
        activation = "sigmoid";
    return fused(withBorder(input), weight_, bias_, twice(padding() - border()), twice(shape_.stride),
                 twice(shape_.dilation), groups(), activation, c10::List<std::optional<at::Scalar>>(), c10::IValue());
}

void Conv::fill(double weight, double bias) {
    weight_.detach().fill_(weight);
    bias_.detach().fill_(bias);
}

void Conv::foldNorm() {
    weight_ = weight_.detach();
    bias_ = bias_.detach();
    if (normalises()) {
        const auto scale = gain_.detach() * (variance_ + normEpsilon).rsqrt();
        weight_ = weight_ * scale.view({-1, 1, 1, 1});
        bias_ = bias_ - mean_ * scale;
    }
    frozen_ = true;
}

void Conv::freeze(torch::TensorOptions floats) {
    if (frozen_)
        return;
    foldNorm();
    weight_ = weight_.to(floats).contiguous(torch::MemoryFormat::ChannelsLast);
    bias_ = bias_.to(floats);
    if (OneDnnOperator::serves(floats.device())) {
        static const OneDnnOperator pack("mkldnn::_reorder_convolution_weight");
        const std::vector<std::int64_t> typicalInput{1, shape_.in, 128, 128};
        weight_ = pack(weight_, twice(padding() - border()), twice(shape_.stride), twice(shape_.dilation), groups(),
                       typicalInput);
    }
}

void Conv::freezeForBytes(ByteFormat input, std::optional<ByteFormat> output, torch::TensorOptions floats) {
    foldNorm();
    onBytes_.emplace(weight_, bias_,
                     ByteConv::Options{twice(shape_.stride), twice(padding()), groups(), rectifies(), input, output},
                     floats);
}

double Conv::outputRange() const {
    constexpr double deviations = 5;
    return (bias_ + deviations * gain_.abs()).max().item<double>();
}

std::vector<Conv*> Block::convolutions() const {
    std::vector<Conv*> all;
    for (const auto& module : modules(false))
        if (auto* convolution = module->as<Conv>())
            all.push_back(convolution);
    return all;
}

void Block::freeze(torch::TensorOptions floats) {
    eval();
    for (Conv* convolution : convolutions())
        convolution->freeze(floats);
    // Other streams will read the weights.
    if (floats.device().is_cuda())
        torch::cuda::synchronize();
}

Tensor enlarged(const Tensor& features, const Tensor& like) {
    return torch::upsample_nearest2d(features, {like.size(2), like.size(3)});
}

Tensor networkInput(const Tensor& rgb, torch::ScalarType type) {
    return rgb.to(type, false, true).mul_(1 / greyLevelsPerUnit).sub_(2).permute({0, 3, 1, 2});
}

} // namespace fissura
