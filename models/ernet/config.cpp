#include "models/ernet/config.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace fissura {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ErnetConfig, stem, widths, blocks, semantic, edge, fused, fineHead, fusionWindow,
                                   bdam, erm, ffm)

namespace {

bool isReasonable(const ErnetConfig& config) {
    const auto within = [](int least, int most) { return [=](int value) { return value >= least && value <= most; }; };
    const std::array narrowParts{config.stem[0], config.stem[1], config.semantic, config.edge, config.fused};
    return std::ranges::all_of(narrowParts, within(1, 1024)) && std::ranges::all_of(config.blocks, within(1, 8)) &&
           std::ranges::all_of(config.widths, [&](int width) { return within(8, 2048)(width) && width % 8 == 0; }) &&
           within(0, 1024)(config.fineHead) && within(0, 4)(config.fusionWindow) && config.fusionWindow != 3;
}

} // namespace

ErnetConfig ErnetConfig::paper() {
    return {.stem = {32, 64},
            .widths = {256, 512, 1024},
            .blocks = {4, 5, 3},
            .semantic = 128,
            .edge = 32,
            .fused = 256,
            .fineHead = 0,
            .fusionWindow = 0};
}

ErnetConfig ErnetConfig::fromJson(const std::string& text) {
    ErnetConfig config;
    try {
        // A fraction is left out, and then missed.
        const auto isKept = [](int, auto, const nlohmann::json& value) { return !value.is_number_float(); };
        nlohmann::json::parse(text, isKept).get_to(config);
    } catch (const nlohmann::json::exception&) {
        throw std::runtime_error("its config is damaged");
    }
    if (!isReasonable(config))
        throw std::runtime_error("its config describes a network of an unsupported size");
    return config;
}

std::string ErnetConfig::toJson() const {
    return nlohmann::json(*this).dump();
}

} // namespace fissura
