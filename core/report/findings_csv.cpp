#include "core/report/findings_csv.h"

#include "core/base/names.h"

#include <format>

namespace fissura {

namespace {

constexpr auto header = "id,image,kind,type,severity,status,length_m,width_mean_mm,width_max_mm,width_resolved,area_m2,"
                        "orientation_deg,confidence,lon,lat,x_px,y_px,length_px,width_mean_px,width_max_px,"
                        "mask_width_max_px,gsd_mm,scale_source,note,image_path\r\n";

/// Quotes what needs it, and puts an apostrophe before what a spreadsheet would run as a formula.
std::string textCell(std::string text) {
    const auto first = text.find_first_not_of(" \t\r\n");
    if (first != std::string::npos && std::string_view("=+-@").find(text[first]) != std::string_view::npos)
        text.insert(0, "'");
    if (text.find_first_of(",;\t\"\r\n") == std::string::npos)
        return text;
    std::string quoted = "\"";
    for (const char character : text)
        quoted.append(character == '"' ? 2 : 1, character);
    return quoted + '"';
}

std::string rowOf(const Finding& finding, const ImageEntry& image, const std::string& path) {
    const auto& [id, crack, status, remark, pixels, metres, position] = finding;
    return std::format(
        "{},{},crack,{},{},{},{},{},,{:.1f},{},{},{},{},{:.1f},{:.2f},{:.2f},{:.2f},{},{},{},{}\r\n", id,
        textCell(image.name()), textCell(remark.type), nameIn(severityNames, finding.severity()),
        nameIn(statusNames, status),
        metres ? std::format("{:.4f},{:.2f},{:.2f}", metres->length, 1000 * metres->meanWidth, 1000 * metres->maxWidth)
               : ",,",
        crack.widthResolved, orientationOf(crack.centreline),
        crack.confidence > 0 ? std::format("{:.3f}", crack.confidence) : "",
        position ? std::format("{:.9f},{:.9f}", position->longitude, position->latitude) : ",", crack.anchor.x,
        crack.anchor.y, pixels.length, pixels.meanWidth, pixels.maxWidth, crack.maskWidthMax,
        image.scale.isKnown() ? std::format("{:.6g}", image.scale.gsdMm) : "",
        nameIn(scaleSourceNames, image.scale.source), textCell(remark.note), textCell(path));
}

bool isAscii(const std::string& text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

} // namespace

void writeFindingsCsv(std::ostream& stream, Project& project, bool acceptedOnly, const Monitor& monitor) {
    const std::vector<ImageEntry> images = project.images();
    const auto isAllAscii = [&](const ImageEntry& image) {
        return isAscii(project.relativePathOf(image.file)) &&
               std::ranges::all_of(
                   project.records(image.id, Record::Kind::Remark, image.bounds()),
                   [](const Record& record) { return isAscii(record.remark.type + record.remark.note); });
    };
    // Excel needs a byte order mark to read UTF-8. Plain ASCII is spared it, since it trips up simpler readers.
    stream << (std::ranges::all_of(images, isAllAscii) ? "" : "\xEF\xBB\xBF") << header;

    const ProgressMeter meter(monitor);
    for (double done = 0; const ImageEntry& image : images) {
        meter.report(done++ / static_cast<double>(images.size()), image.name());
        std::vector<Finding> findings = project.findings(image.id, image.bounds());
        std::ranges::sort(findings, {}, &Finding::id);
        const std::string path = project.relativePathOf(image.file);
        for (const Finding& finding : findings)
            if (finding.status == Status::Accepted || (finding.status == Status::Pending && !acceptedOnly))
                stream << rowOf(finding, image, path);
    }
}

} // namespace fissura
