#include "core/site/plan_import.h"

#include "core/base/numbers.h"
#include "core/geo/features.h"

#include <format>
#include <list>

namespace fissura {

namespace {

/// A centreline may run this far beside the imagery, in metres, with its road still in view.
constexpr double usualHalfWidth = 10;

constexpr auto importSetting = "imported ";

void recordImport(Project& project, const Path& file) {
    project.setSetting(importSetting + project.relativePathOf(std::filesystem::canonical(file)), fingerprintOf(file));
}

std::vector<Feature> featuresFor(const Site& site, const Path& file) {
    const auto crs = site.crs();
    requireReadable(file);
    if (!crs)
        throw FileError(file, "no image has a place on the map for it to lie on. That takes a georeference, or a "
                              "photo's position, heading and scale");
    const auto first =
        std::ranges::find_if(site.images(), [&](const ImageEntry& image) { return site.places().contains(image.id); });
    return readFeatures(file, first->georeference ? Crs(first->georeference->crs) : Crs::wgs84());
}

std::string attributeOf(const Feature& feature, std::initializer_list<const char*> names) {
    for (const char* name : names)
        if (const auto found = feature.attributes.find(name);
            found != feature.attributes.end() && !found->second.empty())
            return found->second;
    return {};
}

/// Joins lines that meet end to end. Each keeps the direction of its first piece.
std::vector<Points> joined(std::list<Points> pieces) {
    std::vector<Points> lines;
    while (!pieces.empty()) {
        Points& line = lines.emplace_back(std::move(pieces.front()));
        pieces.pop_front();
        for (int end = 0; end < 2; ++end, std::ranges::reverse(line))
            for (auto piece = pieces.begin(); piece != pieces.end();) {
                if (piece->back() == line.back())
                    std::ranges::reverse(*piece);
                if (piece->front() != line.back()) {
                    ++piece;
                    continue;
                }
                line.insert(line.end(), piece->begin() + 1, piece->end());
                pieces.erase(piece);
                piece = pieces.begin();
            }
    }
    return lines;
}

/// Tells what meets the imagery, and remembers how near the rest came.
class Coverage {
public:
    Coverage(const Site& site, Path file) : site_(site), file_(std::move(file)) {}

    bool meets(const Region& outline) { return meetsOnPlane(outline.mapped(toPlane())); }
    bool meets(const Points& line) { return meetsOnPlane(Region::along(mapped(line, toPlane()), 2 * usualHalfWidth)); }

    [[noreturn]] void refuse(const std::string& wanted) const {
        if (std::isinf(nearest_))
            throw FileError(file_, "it holds no " + wanted);
        throw FileError(file_, std::format("it misses the imagery, by about {:.3g} km. Is its coordinate system right?",
                                           nearest_ / 1000));
    }

private:
    PointMap toPlane() const { return std::bind_front(&Plane::fromSite, site_.layout()->plane); }

    bool meetsOnPlane(const Region& region) {
        for (const auto& [id, place] : site_.places()) {
            if (!(region & place.footprint).empty())
                return true;
            for (const Region::Polygon& polygon : region.polygons())
                nearest_ = std::min(nearest_, cv::norm(polygon.front().front() - place.placement.centre()));
        }
        return false;
    }

    const Site& site_;
    Path file_;
    double nearest_ = std::numeric_limits<double>::infinity();
};

} // namespace

void importRoad(Plan& plan, const Path& file, const Site& site) {
    Coverage coverage(site, file);
    std::list<Points> pieces;
    Region outline;
    double width = 0;
    for (const Feature& feature : featuresFor(site, file)) {
        pieces.insert(pieces.end(), feature.lines.begin(), feature.lines.end());
        if (coverage.meets(feature.region))
            outline = outline | feature.region;
        const std::string stated = attributeOf(feature, {"width", "width_m"});
        if (stated.empty() ||
            std::ranges::none_of(feature.lines, [&](const Points& line) { return coverage.meets(line); }))
            continue;
        const double metres = numberIn(stated).value_or(-1);
        if (metres < 0 || metres > 1000)
            throw FileError(file,
                            "the width '" + stated + "' is not a number of metres, with a point as its decimal mark");
        width = std::max(width, metres);
    }
    std::vector<Points> lines = joined(std::move(pieces));
    std::erase_if(lines, [&](const Points& line) { return !coverage.meets(line); });
    if (lines.empty() && outline.empty())
        coverage.refuse("line or outline");
    plan.centrelines = std::move(lines);
    plan.outline = std::move(outline);
    plan.width = width > 0 ? width : plan.width;
    recordImport(site.project(), file);
}

void importSections(Plan& plan, const Path& file, const Site& site) {
    Coverage coverage(site, file);
    std::vector<NamedRegion> sections;
    for (const Feature& feature : featuresFor(site, file))
        if (!feature.region.empty()) {
            const std::string name = attributeOf(feature, {"section_id", "section", "id", "name"});
            sections.push_back({name.empty() ? std::to_string(sections.size() + 1) : name, feature.region});
        }
    if (std::ranges::none_of(sections, [&](const NamedRegion& section) { return coverage.meets(section.region); }))
        coverage.refuse("polygon");
    plan.sections = std::move(sections);
    recordImport(site.project(), file);
}

bool wasImported(Project& project, const Path& file) {
    if (!std::filesystem::is_regular_file(file))
        return false;
    const std::string place = importSetting + project.relativePathOf(std::filesystem::canonical(file));
    return std::ranges::any_of(project.settings(), [&](const auto& setting) {
        const auto& [name, value] = setting;
        return name == place || (name.starts_with(importSetting) && value.starts_with(fingerprintStartOf(file)) &&
                                 value == fingerprintOf(file));
    });
}

} // namespace fissura
