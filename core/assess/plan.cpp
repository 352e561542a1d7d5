#include "core/assess/plan.h"

#include "core/base/json.h"
#include "core/base/names.h"

namespace {

/// No place or length on Earth passes this, in degrees or in metres.
double bounded(const fissura::Json& number) {
    if (std::abs(number.get<double>()) > 1e10)
        throw std::invalid_argument("a number is out of range");
    return number;
}

} // namespace

template <>
struct nlohmann::adl_serializer<cv::Point2d> {
    static void to_json(fissura::Json& json, cv::Point2d point) { json = {point.x, point.y}; }
    static void from_json(const fissura::Json& json, cv::Point2d& point) {
        point = {bounded(json.at(0)), bounded(json.at(1))};
    }
};

namespace fissura {

Plan Plan::fromJson(const std::string& text) {
    if (text.empty())
        return {.profile = Profile::load(Profile::shippedNames.front())};
    const auto regionOf = [](const Json& polygons) { return Region(polygons.get<std::vector<Region::Polygon>>()); };
    try {
        const Json json = Json::parse(text);
        Plan plan{.centrelines = json.at("centrelines"),
                  .width = bounded(json.at("width_m")),
                  .outline = regionOf(json.at("outline")),
                  .startChainage = bounded(json.at("start_chainage_m")),
                  .sectionLength = bounded(json.at("section_length_m")),
                  .surface = valueIn<Surface>(surfaceNames, json.at("surface").get<std::string>()),
                  .profile = Profile::fromJson(textOf(json.at("profile")))};
        if (std::ranges::any_of(plan.centrelines, &Points::empty))
            throw std::invalid_argument("a centreline has no points");
        for (const Json& section : json.at("sections"))
            plan.sections.push_back({section.at("name"), regionOf(section.at("outline"))});
        return plan;
    } catch (const Json::exception& error) {
        throw std::invalid_argument(causeOf(error));
    }
}

std::string Plan::toJson() const {
    Json list = Json::array();
    for (const auto& [name, region] : sections)
        list.push_back({{"name", name}, {"outline", region.polygons()}});
    return textOf({{"centrelines", centrelines},
                   {"width_m", width},
                   {"outline", outline.polygons()},
                   {"start_chainage_m", startChainage},
                   {"section_length_m", sectionLength},
                   {"sections", list},
                   {"surface", nameIn(surfaceNames, surface)},
                   {"profile", Json::parse(profile.toJson())}});
}

} // namespace fissura
