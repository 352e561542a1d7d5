#include "models/conv.h"

#include <ATen/core/dispatch/Dispatcher.h>

namespace fissura {

using torch::Tensor;

namespace {

constexpr double normEpsilon = 1e-5;
constexpr double normMomentum = 0.03;

/// Calls one of LibTorch's oneDNN operators, which have no C++ declaration.
template <class... Arguments>
Tensor callOneDnn(const c10::OperatorHandle& operation, Arguments&&... arguments) {
    std::vector<c10::IValue> stack{c10::IValue(std::forward<Arguments>(arguments))...};
    operation.callBoxed(stack);
    return stack.front().toTensor();
}

c10::OperatorHandle oneDnnOperator(const char* name) {
    return c10::Dispatcher::singleton().findSchemaOrThrow(name, "");
}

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
    // oneDNN trains depthwise kernels many times as fast in 32 bits, and with wide padding done beforehand.
    const c10::impl::ExcludeDispatchKeyGuard fullPrecision(c10::DispatchKey::AutocastCPU);
    const int border = shape_.dilation > 1 ? padding() : 0;
    auto padded = input.to(torch::kFloat);
    if (border > 0)
        padded = torch::constant_pad_nd(padded, {border, border, border, border});
    return torch::conv2d(padded, weight_, bias, shape_.stride, padding() - border, shape_.dilation, groups())
        .to(input.scalar_type());
}

Tensor Conv::fusedOnCpu(const Tensor& input) const {
    static const auto fused = oneDnnOperator("mkldnn::_convolution_pointwise");
    const char* activation = "none";
    if (rectifies())
        activation = "relu";
    else if (then_ == Then::Sigmoid)
        activation = "sigmoid";
    return callOneDnn(fused, input, weight_, bias_, twice(padding()), twice(shape_.stride), twice(shape_.dilation),
                      groups(), activation, c10::List<std::optional<at::Scalar>>(), c10::IValue());
}

void Conv::fill(double weight, double bias) {
    weight_.detach().fill_(weight);
    bias_.detach().fill_(bias);
}

void Conv::freeze(torch::Device device, torch::ScalarType type) {
    const torch::NoGradGuard noGrad;
    if (normalises()) {
        const auto scale = gain_ * (variance_ + normEpsilon).rsqrt();
        weight_ = weight_ * scale.view({-1, 1, 1, 1});
        bias_ = bias_ - mean_ * scale;
    }
    weight_ = weight_.detach().to(device, type).contiguous(torch::MemoryFormat::ChannelsLast);
    bias_ = bias_.detach().to(device, type);
    if (device.is_cpu() && at::hasMKLDNN()) {
        static const auto pack = oneDnnOperator("mkldnn::_reorder_convolution_weight");
        const std::vector<std::int64_t> typicalInput{1, shape_.in, 128, 128};
        weight_ = callOneDnn(pack, weight_, twice(padding()), twice(shape_.stride), twice(shape_.dilation), groups(),
                             typicalInput);
    }
    frozen_ = true;
}

void Block::freeze(torch::Device device, torch::ScalarType type) {
    eval();
    for (const auto& module : modules(false))
        if (auto* convolution = module->as<Conv>())
            convolution->freeze(device, type);
}

Tensor enlarged(const Tensor& features, const Tensor& like) {
    return torch::upsample_nearest2d(features, {like.size(2), like.size(3)});
}

Tensor networkInput(const Tensor& rgb, torch::ScalarType type) {
    return rgb.to(type, false, true).mul_(1 / greyLevelsPerUnit).sub_(2).permute({0, 3, 1, 2});
}

} // namespace fissura
