#pragma once

#include <array>
#include <string>

namespace fissura {

enum class BackboneKind { Light, ResNet18, ResNet50, ResNet101 };

constexpr std::array<std::string_view, 4> backboneNames{"light", "resnet18", "resnet50", "resnet101"};

/// What a Faster R-CNN's file says of it. The heads are as large as suits the backbone.
struct RcnnConfig {
    BackboneKind backbone = BackboneKind::Light;
    /// As `Preprocessing` writes it.
    std::string preprocessing = "none";

    bool isLight() const { return backbone == BackboneKind::Light; }
    int pyramidChannels() const { return isLight() ? 64 : 256; }
    /// Along each side of a region.
    int bins() const { return isLight() ? 5 : 7; }
    int headChannels() const { return isLight() ? 192 : 1024; }

    /// Throws if the text is not a config.
    static RcnnConfig fromJson(const std::string& text);
    std::string toJson() const;
};

} // namespace fissura
