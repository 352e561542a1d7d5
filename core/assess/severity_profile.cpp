#include "core/assess/severity_profile.h"

#include "core/base/json.h"
#include "core/base/names.h"
#include "core/base/platform.h"

#include <boost/algorithm/string.hpp>

#include <format>
#include <set>

namespace fissura {

namespace {

/// A misspelt key must not pass for one that was left out.
void requireKnownKeys(const ParsedJson& object, const std::set<std::string>& known) {
    if (!object.is_object())
        throw std::invalid_argument("a profile and each of its bands is an object in braces");
    for (const auto& item : object.items())
        if (!known.contains(item.key()))
            throw std::invalid_argument("the key \"" + item.key() + "\" is unknown");
}

double numberAt(const ParsedJson& object, const char* key, double least, double most,
                std::optional<double> otherwise = {}) {
    if (!object.contains(key) && otherwise)
        return *otherwise;
    if (!object.contains(key) || !object[key].is_number() || object[key] < least || object[key] > most)
        throw std::invalid_argument(std::format("\"{}\" must be a number from {} to {}", key, least, most));
    return object[key];
}

/// "Transverse" must not pass for a type of the user's own, which no crack has.
std::string wordAt(const ParsedJson& object, const char* key, const char* otherwise) {
    const std::string word = boost::trim_copy(object.value(key, otherwise), std::locale::classic());
    const std::string lower = boost::to_lower_copy(word, std::locale::classic());
    const std::set<std::string> ours{"asphalt",  "concrete",  "longitudinal", "transverse",
                                     "diagonal", "alligator", "block"};
    return ours.contains(lower) ? lower : word;
}

Profile::Bands bandsOf(const ParsedJson& json) {
    requireKnownKeys(json, {"surface", "type", "low_up_to_mm", "medium_up_to_mm"});
    const std::string surface = wordAt(json, "surface", "asphalt");
    if (std::ranges::count(surfaceNames, surface) == 0)
        throw std::invalid_argument("the surface \"" + surface + "\" is neither asphalt nor concrete");
    Profile::Bands bands{valueIn<Surface>(surfaceNames, surface), wordAt(json, "type", ""),
                         numberAt(json, "low_up_to_mm", 0, 1000)};
    if (!json.value("medium_up_to_mm", ParsedJson()).is_null())
        bands.mediumMm = numberAt(json, "medium_up_to_mm", bands.lowMm, 1000);
    return bands;
}

Profile profileOf(const ParsedJson& json) {
    try {
        requireKnownKeys(json, {"name", "angle_deg", "influence_width_m", "transverse_worst_share",
                                "shortest_transverse_m", "bands"});
        Profile profile{
            json.at("name"), numberAt(json, "angle_deg", 1, 45, 45), numberAt(json, "influence_width_m", 0, 10, 0.3),
            numberAt(json, "transverse_worst_share", 0, 1, 0), numberAt(json, "shortest_transverse_m", 0, 100, 0)};
        if (json.at("bands").size() > 1000)
            throw std::invalid_argument("past the limit of 1,000 bands");
        std::ranges::transform(json.at("bands"), std::back_inserter(profile.bands), bandsOf);
        return profile;
    } catch (const Json::exception& error) {
        throw std::invalid_argument(causeOf(error));
    }
}

} // namespace

Severity Profile::Bands::rate(double widthMm, bool resolved) const {
    if (widthMm <= lowMm)
        return Severity::Low;
    if (!resolved)
        return Severity::Unrated;
    return widthMm <= mediumMm.value_or(widthMm) ? Severity::Medium : Severity::High;
}

Profile Profile::load(const Path& nameOrFile) {
    const bool ships = std::ranges::count(shippedNames, nameOrFile.string()) > 0;
    const Path file = ships ? (shareFolder() / "profiles" / nameOrFile).concat(".json") : nameOrFile;
    if (!ships && !std::filesystem::exists(file))
        throw FileError(file, "there is no such file, and it is none of ltpp, astm-d6433, astm-d5340 and jtg-5210");
    try {
        return profileOf(readJson(file));
    } catch (const std::invalid_argument& error) {
        throw FileError(file, std::string("not a severity profile: ") + error.what());
    }
}

Profile Profile::fromJson(const std::string& text) {
    return profileOf(ParsedJson::parse(text, nullptr, false));
}

std::string Profile::toJson() const {
    Json list = Json::array();
    for (const Bands& each : bands)
        list.push_back({{"surface", nameIn(surfaceNames, each.surface)},
                        {"type", each.type},
                        {"low_up_to_mm", each.lowMm},
                        {"medium_up_to_mm", each.mediumMm}});
    return textOf({{"name", name},
                   {"angle_deg", angle},
                   {"influence_width_m", influenceWidth},
                   {"transverse_worst_share", transverseShare},
                   {"shortest_transverse_m", shortestTransverse},
                   {"bands", list}});
}

std::vector<Profile::Bands> Profile::bandsFor(Surface surface, const std::string& type) const {
    std::vector<Bands> all;
    std::ranges::copy_if(bands, std::back_inserter(all), [&](const Bands& each) { return each.surface == surface; });
    if (!type.empty())
        for (const std::string& wanted : {type, std::string()})
            if (const auto own = std::ranges::find(all, wanted, &Bands::type); own != all.end())
                return {*own};
    return all;
}

std::pair<std::vector<double>, std::vector<double>> Profile::limitsResolvedAt(double gsdMm, Surface surface) const {
    std::set<double> limits;
    for (const Bands& each : bandsFor(surface, ""))
        limits.insert({each.lowMm, each.mediumMm.value_or(each.lowMm)});
    const auto first = limits.lower_bound(narrowestResolved * gsdMm);
    return {{first, limits.end()}, {limits.begin(), first}};
}

} // namespace fissura
