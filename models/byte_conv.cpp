#include "models/byte_conv.h"

#include "models/onednn.h"

namespace fissura {

using torch::Tensor;

namespace {

const std::vector<std::int64_t> noDilation{1, 1};

/// Rounds so that each kernel keeps its sum, or one that looks for edges would answer to plain brightness.
Tensor roundedKernels(const Tensor& weight) {
    const auto kernels = weight.flatten(weight.size(2) == 1 ? 1 : 2);
    const auto below = kernels.floor(), rest = kernels - below;
    const auto rank = rest.argsort(true, -1, true).argsort(true, -1, false);
    return (below + (rank < rest.sum(-1, true).round())).reshape(weight.sizes());
}

} // namespace

Tensor ByteFormat::encode(const Tensor& values) const {
    if (!values.is_floating_point())
        return values;
    return values.mul_(1 / step).round_().add_(zero).clamp_(0, 255).to(torch::kByte);
}

ByteConv::ByteConv(const Tensor& weight, const Tensor& bias, Options options, torch::TensorOptions floats)
    : options_(std::move(options)), type_(floats.dtype().toScalarType()), bias_(bias) {
    // Without VNNI, two products are summed in 16 bits, which bytes that lie around 128 would overflow.
    const int largestWeight = options_.input.zero > 0 ? 64 : 127;
    const auto steps = (weight.abs().amax({1, 2, 3}, true) / largestWeight).clamp_min(1e-12);
    const auto integers = roundedKernels(weight / steps).clamp(-largestWeight, largestWeight);
    if (OneDnnOperator::serves(floats.device())) {
        static const OneDnnOperator pack("onednn::qconv_prepack");
        weightSteps_ = steps.flatten();
        weightZeros_ = torch::zeros(weightSteps_.sizes(), torch::kLong);
        const std::vector<std::int64_t> typicalInput{1, weight.size(1) * options_.groups, 128, 128};
        weight_ = pack(integers.to(torch::kChar).contiguous(), weightSteps_, options_.input.step, options_.input.zero,
                       options_.stride, options_.padding, noDilation, options_.groups, typicalInput);
    } else {
        const ByteFormat output = options_.output.value_or(ByteFormat());
        weight_ = (integers * steps * (options_.input.step / output.step))
                      .to(floats)
                      .contiguous(torch::MemoryFormat::ChannelsLast);
        bias_ = (bias / output.step).to(floats);
    }
}

Tensor ByteConv::operator()(const Tensor& bytes) const {
    return weight_.is_mkldnn() ? inIntegers(bytes) : inFloats(bytes);
}

Tensor ByteConv::inIntegers(const Tensor& bytes) const {
    static const OneDnnOperator convolve("onednn::qconv_pointwise");
    const ByteFormat output = options_.output.value_or(ByteFormat());
    return convolve(bytes, options_.input.step, options_.input.zero, weight_, weightSteps_, weightZeros_, bias_,
                    options_.stride, options_.padding, noDilation, options_.groups, output.step, output.zero,
                    options_.output ? c10::IValue() : c10::IValue(type_), options_.rectifies ? "relu" : "none",
                    c10::List<std::optional<at::Scalar>>(), c10::IValue());
}

Tensor ByteConv::inFloats(const Tensor& bytes) const {
    auto sums = torch::conv2d(bytes.to(type_).sub_(options_.input.zero), weight_, bias_, options_.stride,
                              options_.padding, noDilation, options_.groups);
    if (options_.rectifies)
        sums.relu_();
    return options_.output ? ByteFormat{1, options_.output->zero}.encode(sums) : sums;
}

} // namespace fissura
