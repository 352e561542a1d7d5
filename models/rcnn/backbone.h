#pragma once

#include "core/base/files.h"
#include "models/conv.h"
#include "models/rcnn/config.h"

namespace fissura {

/// Turns an image into features, of which each is half as large as the one before and the last is at 1/32.
class Backbone : public Block {
public:
    virtual std::vector<torch::Tensor> operator()(const torch::Tensor& image) const = 0;
    virtual std::vector<int> channels() const = 0;

    /// Takes its first weights from a file: a ResNet from timm's, and the light backbone from a crack mask model.
    virtual void startFrom(const Path& file) = 0;
};

std::shared_ptr<Backbone> makeBackbone(BackboneKind kind);

} // namespace fissura
