#pragma once

#include <torch/types.h>

namespace fissura {

/// How bytes hold real values: each stands for `(byte - zero) * step`.
struct ByteFormat {
    double step = 1;
    int zero = 0;

    /// Bytes stay as they are. Floats are overwritten on the way.
    torch::Tensor encode(const torch::Tensor& values) const;

    /// As wide a range, half of it below zero.
    ByteFormat withNegatives() const { return {2 * step, 128}; }
};

/// A convolution of bytes with 8-bit weights, for inference. A processor does it in integers, at two to four times the
/// speed of floats. A GPU does it in floats and rounds in the same way, so that the two agree.
class ByteConv {
public:
    struct Options {
        std::vector<std::int64_t> stride{1, 1}, padding{0, 0};
        std::int64_t groups = 1;
        bool rectifies = false;
        ByteFormat input;
        /// With none, it gives floats.
        std::optional<ByteFormat> output;
    };

    /// `floats` says where it runs, and which floats it uses.
    ByteConv(const torch::Tensor& weight, const torch::Tensor& bias, Options options, torch::TensorOptions floats);

    torch::Tensor operator()(const torch::Tensor& bytes) const;

private:
    torch::Tensor inIntegers(const torch::Tensor& bytes) const;
    torch::Tensor inFloats(const torch::Tensor& bytes) const;

    Options options_;
    torch::ScalarType type_;
    torch::Tensor weight_, bias_, weightSteps_, weightZeros_;
};

} // namespace fissura
