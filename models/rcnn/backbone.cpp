#include "models/rcnn/backbone.h"

#include "models/ernet/network.h"

#include <regex>

namespace fissura {

using torch::Tensor;

namespace {

/// ERNet's trunk, with more blocks where they are cheap, so that it sees the whole of a long crack.
class LightBackbone : public Backbone {
public:
    std::vector<Tensor> operator()(const Tensor& image) const override {
        const auto eighth = stage8_(toQuarter_(toHalf_(image)));
        const auto sixteenth = stage16_(eighth);
        return {eighth, sixteenth, stage32_(sixteenth)};
    }

    std::vector<int> channels() const override { return {64, 128, 256}; }

    void startFrom(const Path& file) override {
        const Tensors trained = tensorsOf(*loadNetwork<Ernet>(file));
        Tensors shared = tensorsOf(*this);
        std::erase_if(shared, [&](const auto& own) { return !trained.contains(own.first); });
        copyTensors(trained, shared);
    }

private:
    Conv& toHalf_ = conv("toHalf", {3, 16, 3, 2});
    Conv& toQuarter_ = conv("toQuarter", {16, 32, 3, 2});
    StdcStage& stage8_ = add<StdcStage>("stage8", 32, 64, 2);
    StdcStage& stage16_ = add<StdcStage>("stage16", 64, 128, 3);
    StdcStage& stage32_ = add<StdcStage>("stage32", 128, 256, 3);
};

class Residual : public Block {
public:
    Residual(int in, int width, int stride, bool bottleneck) {
        const int out = bottleneck ? 4 * width : width;
        if (bottleneck)
            path_ = {&conv("conv1", {in, width, 1}), &conv("conv2", {width, width, 3, stride}),
                     &conv("conv3", {width, out, 1}, Then::Norm)};
        else
            path_ = {&conv("conv1", {in, width, 3, stride}), &conv("conv2", {width, out}, Then::Norm)};
        // Each block starts by passing its input on, or a deep network without weights would not learn.
        path_.back()->named_parameters()["gain"].detach().zero_();
        if (stride != 1 || in != out)
            shortcut_ = &conv("downsample", {in, out, 1, stride}, Then::Norm);
    }

    Tensor operator()(const Tensor& input) const {
        auto features = input;
        for (const Conv* next : path_)
            features = (*next)(features);
        return (features + (shortcut_ ? (*shortcut_)(input) : input)).relu_();
    }

private:
    std::vector<Conv*> path_;
    Conv* shortcut_ = nullptr;
};

/// timm keeps a convolution and its batch norm apart.
std::string timmNameOf(std::string name) {
    static const std::vector<std::pair<std::regex, const char*>> renamings{
        {std::regex("(layer\\d)_"), "$1."},
        {std::regex("downsample\\.weight"), "downsample.0.weight"},
        {std::regex("downsample\\.([a-z]+)$"), "downsample.1.$1"},
        {std::regex("conv(\\d)\\.(?!weight)"), "bn$1."},
        {std::regex("gain$"), "weight"},
        {std::regex("mean$"), "running_mean"},
        {std::regex("variance$"), "running_var"}};
    for (const auto& [ours, theirs] : renamings)
        name = std::regex_replace(name, ours, theirs);
    return name;
}

class ResNet : public Backbone {
public:
    ResNet(std::array<int, 4> depths, bool bottleneck) {
        int in = 64;
        for (int stage = 0; stage < 4; ++stage) {
            auto& blocks = stages_.emplace_back();
            for (int i = 0; i < depths.at(stage); ++i) {
                blocks.push_back(&add<Residual>("layer" + std::to_string(stage + 1) + '_' + std::to_string(i), in,
                                                64 << stage, stage > 0 && i == 0 ? 2 : 1, bottleneck));
                in = (bottleneck ? 256 : 64) << stage;
            }
            channels_.push_back(in);
        }
    }

    std::vector<Tensor> operator()(const Tensor& image) const override {
        const auto perChannel = [&](double red, double green, double blue) {
            return torch::tensor({red, green, blue}, image.options().dtype(torch::kFloat)).view({1, 3, 1, 1});
        };
        const auto asInImageNet = ((image + 2) * (greyLevelsPerUnit / 255) - perChannel(0.485, 0.456, 0.406)) /
                                  perChannel(0.229, 0.224, 0.225);
        auto features = torch::max_pool2d(stem_(asInImageNet.to(image.scalar_type())), 3, 2, 1);
        std::vector<Tensor> outputs;
        for (const auto& blocks : stages_) {
            for (const Residual* block : blocks)
                features = (*block)(features);
            outputs.push_back(features);
        }
        return outputs;
    }

    std::vector<int> channels() const override { return channels_; }

    void startFrom(const Path& file) override {
        Tensors targets;
        for (const auto& [name, tensor] : tensorsOf(*this))
            targets[timmNameOf(name)] = tensor;
        const Tensors sources = readModelFile(file).tensors;
        for (const auto& [name, tensor] : sources)
            if (name.starts_with("layer") && name.ends_with(".weight") && !targets.contains(name))
                throw std::runtime_error("it has the tensor " + name + ", and so is of a larger network");
        copyTensors(sources, targets);
    }

private:
    Conv& stem_ = conv("conv1", {3, 64, 7, 2});
    std::vector<std::vector<Residual*>> stages_;
    std::vector<int> channels_;
};

} // namespace

std::shared_ptr<Backbone> makeBackbone(BackboneKind kind) {
    if (kind == BackboneKind::Light)
        return std::make_shared<LightBackbone>();
    if (kind == BackboneKind::ResNet18)
        return std::make_shared<ResNet>(std::array{2, 2, 2, 2}, false);
    return std::make_shared<ResNet>(std::array{3, 4, kind == BackboneKind::ResNet50 ? 6 : 23, 3}, true);
}

} // namespace fissura
