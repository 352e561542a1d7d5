#include "core/report/tables.h"

#include "core/base/names.h"

#include <format>

namespace fissura {

namespace {

using enum Column::Type;

Column real(std::string name, int decimals) {
    return {std::move(name), Real, decimals};
}

template <class Value>
Cell cellIf(bool known, const Value& value) {
    return known ? Cell(value) : Cell();
}

Cell cellOf(std::optional<double> value) {
    return value ? Cell(*value) : Cell();
}

template <class Enum, std::size_t count>
Cell wordIn(const std::array<std::string_view, count>& names, Enum value) {
    return std::string(nameIn(names, value));
}

constexpr std::array severities{Severity::Low, Severity::Medium, Severity::High, Severity::Unrated};
/// The last of each stands for all that are not named.
const std::vector<std::string> lengthTypes{"longitudinal", "transverse", "diagonal", "alligator", "block", "other"};
const std::vector<std::string> areaTypes{"alligator", "block", "pothole", "repair", "other"};

BySeverity amountOf(const std::map<std::string, BySeverity>& amounts, const std::string& wanted,
                    const std::vector<std::string>& named) {
    BySeverity sum;
    for (const auto& [type, amount] : amounts)
        if (type == wanted || (wanted == "other" && addsToCrackLength(type) && std::ranges::count(named, type) == 0))
            sum += amount;
    return sum;
}

} // namespace

std::optional<Placement> mappingOf(const ImageEntry& image, const Site& site, const std::optional<Crs>& crs) {
    if (!crs || !site.places().contains(image.id))
        return {};
    const Ground ground = image.ground();
    bool mapped = true;
    const Placement mapping(image.size, [&](cv::Point2d pixel) {
        const auto point = crs->fromSite(ground.siteOf(pixel).value_or(cv::Point2d()));
        mapped = mapped && point;
        return point.value_or(cv::Point2d());
    });
    return mapped ? std::optional(mapping) : std::nullopt;
}

FindingRows::FindingRows(const ImageEntry& image, const Site& site, const std::optional<Crs>& crs)
    : image_(image), path_(site.project().relativePathOf(image.file)), mapping_(mappingOf(image, site, crs)) {}

const std::vector<Column>& FindingRows::columns() {
    static const std::vector<Column> columns{{"id", Whole},
                                             {"image"},
                                             {"kind"},
                                             {"type"},
                                             {"severity"},
                                             {"status"},
                                             real("length_m", 4),
                                             real("width_mean_mm", 2),
                                             real("width_max_mm", 2),
                                             {"width_resolved", Truth},
                                             real("area_m2", 4),
                                             real("orientation_deg", 1),
                                             real("confidence", 3),
                                             real("lon", 9),
                                             real("lat", 9),
                                             {"x_px", Whole},
                                             {"y_px", Whole},
                                             real("length_px", 1),
                                             real("width_mean_px", 2),
                                             real("width_max_px", 2),
                                             real("mask_width_max_px", 2),
                                             real("gsd_mm", -1),
                                             {"scale_source"},
                                             {"note"},
                                             {"image_path"},
                                             {"class"},
                                             real("easting", 3),
                                             real("northing", 3),
                                             real("chainage_m", 2),
                                             real("offset_m", 2),
                                             real("counted_share", 4),
                                             real("counted_length_m", 4),
                                             real("counted_area_m2", 4)};
    return columns;
}

std::vector<FindingPointer> FindingRows::listed(std::vector<FindingPointer> findings) {
    std::erase_if(findings, [](const FindingPointer& finding) {
        return !finding->isListed() || finding->status == Status::Rejected;
    });
    std::ranges::sort(findings, {}, &Finding::number);
    return findings;
}

Row FindingRows::operator()(const Finding& finding) const {
    const Crack& crack = finding.crack;
    const Assessment& assessment = finding.assessment;
    const bool hasLength = finding.pixels.length > 0, hasMetres = hasLength && finding.metres;
    const Extent metres = finding.metres.value_or(Extent());
    const LonLat position = finding.position.value_or(LonLat());
    const Station station = assessment.station.value_or(Station());
    const cv::Point2d place = mapping_ ? mapping_->toPlane(crack.anchor) : cv::Point2d();
    return {finding.number(),
            image_.name(),
            wordIn(kindNames, finding.kind),
            assessment.type,
            wordIn(severityNames, assessment.severity),
            wordIn(statusNames, finding.status),
            cellIf(hasMetres, metres.length),
            cellIf(hasMetres, 1000 * metres.meanWidth),
            cellIf(hasMetres, 1000 * metres.maxWidth),
            cellIf(hasLength, crack.widthResolved),
            cellOf(finding.squareMetres),
            cellIf(finding.kind == Kind::Crack, orientationOf(crack.centreline)),
            cellIf(crack.confidence > 0, double{crack.confidence}),
            cellIf(finding.position.has_value(), position.longitude),
            cellIf(finding.position.has_value(), position.latitude),
            std::int64_t{crack.anchor.x},
            std::int64_t{crack.anchor.y},
            cellIf(hasLength, finding.pixels.length),
            cellIf(hasLength, finding.pixels.meanWidth),
            cellIf(hasLength, finding.pixels.maxWidth),
            cellIf(hasLength, double{crack.maskWidthMax}),
            cellIf(image_.scale.isKnown(), image_.scale.gsdMm),
            wordIn(scaleSourceNames, image_.scale.source),
            finding.remark.note,
            path_,
            finding.label ? wordIn(boxClassNames, *finding.label) : Cell(),
            cellIf(mapping_.has_value(), place.x),
            cellIf(mapping_.has_value(), place.y),
            cellIf(assessment.station.has_value(), station.chainage),
            cellIf(assessment.station.has_value(), station.offset),
            assessment.share,
            cellIf(hasMetres, assessment.crackMetres),
            cellIf(finding.squareMetres.has_value(), finding.squareMetres.value_or(0) * assessment.share)};
}

const std::vector<Column>& sectionColumns() {
    static const std::vector<Column> columns = [] {
        std::vector<Column> made{{"section"},
                                 real("from_m", 2),
                                 real("to_m", 2),
                                 real("area_m2", 2),
                                 real("seen_m2", 2),
                                 real("seen_share", 4),
                                 real("crack_length_m", 3),
                                 real("cracked_area_m2", 3),
                                 real("density_m_per_m2", 4),
                                 real("percent_cracked", 2)};
        const auto addLengths = [&](const std::string& prefix) {
            for (const Severity severity : severities)
                made.push_back(
                    real(std::format("{}{}_m", prefix,
                                     severity == Severity::Unrated ? "unrated" : nameIn(severityNames, severity)),
                         3));
        };
        addLengths("");
        for (const std::string& type : lengthTypes)
            addLengths(type + '_');
        made.insert(made.end(), {real("sealed_m", 3), real("joint_m", 3)});
        for (const std::string& type : areaTypes)
            made.push_back(real(type + "_m2", 3));
        return made;
    }();
    return columns;
}

Row rowOf(const Section& section, const Totals& totals) {
    const auto [from, to] = section.stretch.value_or(std::pair(0.0, 0.0));
    Row row{section.name,
            cellIf(section.stretch.has_value(), from),
            cellIf(section.stretch.has_value(), to),
            cellOf(section.area),
            totals.seenArea,
            cellOf(seenShareOf(section, totals))};
    // Zeros would pass unseen ground off as sound.
    if (totals.density() || totals.crackLengths().sum() > 0) {
        row.insert(row.end(), {totals.crackLengths().sum(), totals.crackedArea, cellOf(totals.density()),
                               cellOf(totals.percentCracked())});
        const auto addLengths = [&](const BySeverity& lengths) {
            for (const Severity severity : severities)
                row.emplace_back(lengths[severity]);
        };
        addLengths(totals.crackLengths());
        for (const std::string& type : lengthTypes)
            addLengths(amountOf(totals.lengths, type, lengthTypes));
        for (const char* type : {"sealed", "joint"})
            row.emplace_back(amountOf(totals.lengths, type, {}).sum());
        for (const std::string& type : areaTypes)
            row.emplace_back(amountOf(totals.areas, type, areaTypes).sum());
    }
    row.resize(sectionColumns().size());
    return row;
}

} // namespace fissura
