#include "models/rcnn/config.h"

#include "core/base/names.h"
#include "core/tiling/detector.h"

#include <nlohmann/json.hpp>

namespace fissura {

RcnnConfig RcnnConfig::fromJson(const std::string& text) {
    try {
        const auto json = nlohmann::json::parse(text);
        RcnnConfig config{valueIn<BackboneKind>(backboneNames, json.at("backbone").get<std::string>()),
                          json.at("preprocessing")};
        if (nlohmann::json::parse(config.toJson()) != json)
            throw std::runtime_error("its config names an unknown backbone or class");
        return config;
    } catch (const nlohmann::json::exception&) {
        throw std::runtime_error("its config is damaged");
    }
}

std::string RcnnConfig::toJson() const {
    return nlohmann::json{
        {"backbone", nameIn(backboneNames, backbone)}, {"preprocessing", preprocessing}, {"classes", boxClassNames}}
        .dump();
}

} // namespace fissura
