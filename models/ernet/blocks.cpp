#include "models/ernet/blocks.h"

namespace fissura {

using torch::Tensor;

namespace {

ConvShape depthwise(int channels, int kernel, int stride, int dilation) {
    return {channels, channels, kernel, stride, dilation, true};
}

int squeezed(int channels) {
    return std::max(channels / 4, 16);
}

} // namespace

Stdc::Stdc(int in, int out, bool halves)
    : first_(conv("first", {in, out / 2, 1})),
      halve_(halves ? &conv("halve", depthwise(out / 2, 3, 2, 1), Then::Norm) : nullptr),
      rest_{&conv("second", {out / 2, out / 4}), &conv("third", {out / 4, out / 8}),
            &conv("fourth", {out / 8, out / 8})} {}

Tensor Stdc::operator()(const Tensor& input) const {
    auto features = first_(input);
    std::vector outputs{features};
    if (halve_) {
        outputs = {poolOfBytes_ ? (*poolOfBytes_)(features) : torch::avg_pool2d(features, 3, 2, 1)};
        features = (*halve_)(features);
    }
    for (const Conv* next : rest_) {
        features = (*next)(features);
        outputs.push_back(features);
    }
    return torch::cat(outputs, 1);
}

void Stdc::freezeForBytes(ByteFormat format, torch::TensorOptions floats) {
    first_.freezeForBytes(format, format, floats);
    ByteFormat input = format;
    if (halve_) {
        const int channels = halve_->outputs();
        poolOfBytes_.emplace(torch::full({channels, 1, 3, 3}, 1.0 / 9), torch::zeros(channels),
                             ByteConv::Options{{2, 2}, {1, 1}, channels, false, format, format}, floats);
        input = format.withNegatives();
        halve_->freezeForBytes(format, input, floats);
    }
    for (Conv* next : rest_)
        next->freezeForBytes(std::exchange(input, format), format, floats);
}

StdcStage::StdcStage(int in, int out, int count) {
    for (int i = 0; i < count; ++i)
        blocks_.push_back(&add<Stdc>(std::to_string(i), i == 0 ? in : out, out, i == 0));
}

Tensor StdcStage::operator()(Tensor features) const {
    for (const Stdc* block : blocks_)
        features = (*block)(features);
    return features;
}

void StdcStage::freezeForBytes(ByteFormat format, torch::TensorOptions floats) {
    for (Stdc* block : blocks_)
        block->freezeForBytes(format, floats);
}

Bdam::Bdam(int channels)
    : project_(conv("project", {channels, channels, 1}, Then::Nothing)),
      local_(conv("local", depthwise(channels, 5, 1, 1), Then::Nothing)),
      near_(conv("near", depthwise(channels, 3, 1, 3), Then::Nothing)),
      far_(conv("far", depthwise(channels, 7, 1, 3), Then::Nothing)),
      mix_(conv("mix", {channels, channels, 1}, Then::Sigmoid)) {
    // The outer taps reach past a training crop and never learn, so they must not start as noise.
    far_.fill(0, 0);
}

Tensor Bdam::operator()(const Tensor& input) const {
    const auto local = local_(torch::gelu(project_(input)));
    return mix_(near_(local) + far_(local)) * input;
}

Erm::Erm(int channels, int semanticChannels)
    : first_(conv("first", {channels, channels})), second_(conv("second", {channels, channels})),
      semanticGate_(conv("semanticGate", {semanticChannels, channels, 1}, Then::Nothing)),
      edgeGate_(conv("edgeGate", {channels, channels, 1}, Then::Nothing)) {}

Tensor Erm::operator()(const Tensor& edges, const Tensor& semantic) const {
    auto cleaned = edges + first_(edges);
    cleaned = cleaned + second_(cleaned);
    const auto gate = (enlarged(semanticGate_(semantic), edges) + edgeGate_(cleaned)).sigmoid_();
    // The paper's ReLU on `cleaned` would change nothing: it is a sum of ReLU outputs.
    return torch::addcmul(edges, cleaned, gate);
}

CoordinateAttention::CoordinateAttention(int channels, int window)
    : window_(window), squeeze_(conv("squeeze", {channels, squeezed(channels), 1})),
      rows_(conv("rows", {squeezed(channels), channels, 1}, Then::Sigmoid)),
      columns_(conv("columns", {squeezed(channels), channels, 1}, Then::Sigmoid)) {}

Tensor CoordinateAttention::operator()(const Tensor& input) const {
    // Batch × rows of windows × row in the window × columns of windows × column in the window × channels.
    const auto windows = input.permute({0, 2, 3, 1})
                             .unflatten(2, {-1, window_ > 0 ? window_ : input.size(3)})
                             .unflatten(1, {-1, window_ > 0 ? window_ : input.size(2)});
    const auto alongRows = windows.mean(4, true);
    const auto alongColumns = windows.mean(2, true);

    // Both directions pass the shared layer together, so that its batch norm sees one population.
    const auto inLine = [](const Tensor& pooled) { return pooled.flatten(1, 4).unsqueeze(1); };
    const auto both = squeeze_(torch::cat({inLine(alongRows), inLine(alongColumns)}, 2).permute({0, 3, 1, 2}));
    const auto rowCount = inLine(alongRows).size(2);
    const auto weights = [](const Conv& attend, const Tensor& line, const Tensor& pooled) {
        return attend(line.contiguous(torch::MemoryFormat::ChannelsLast)).permute({0, 2, 3, 1}).reshape(pooled.sizes());
    };
    const auto attention = weights(rows_, both.slice(3, 0, rowCount), alongRows) *
                           weights(columns_, both.slice(3, rowCount), alongColumns);
    return torch::addcmul(windows, windows, attention).flatten(3, 4).flatten(1, 2).permute({0, 3, 1, 2});
}

} // namespace fissura
