#include "core/report/csv.h"

#include "core/report/tables.h"
#include "core/site/appraisal.h"
#include "core/site/ledger.h"

#include <format>

namespace fissura {

namespace {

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

bool isAscii(const std::string& text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

class Csv {
public:
    /// Excel needs a byte order mark to read UTF-8. Plain ASCII is spared it, since it trips up simpler readers.
    Csv(std::ostream& stream, const std::vector<Column>& columns, bool onlyAscii) : stream_(stream), columns_(columns) {
        stream << (onlyAscii ? "" : "\xEF\xBB\xBF");
        Row names;
        std::ranges::transform(columns, std::back_inserter(names), &Column::name);
        add(names);
    }

    void add(const Row& row) {
        std::string line;
        for (std::size_t i = 0; i < row.size(); ++i) {
            line += i > 0 ? "," : "";
            if (const auto* text = std::get_if<std::string>(&row[i]))
                line += textCell(*text);
            else if (const auto* whole = std::get_if<std::int64_t>(&row[i]))
                line += std::to_string(*whole);
            else if (const auto* truth = std::get_if<bool>(&row[i]))
                line += *truth ? "true" : "false";
            else if (const auto* real = std::get_if<double>(&row[i]))
                line += columns_[i].decimals < 0 ? std::format("{:.6g}", *real)
                                                 : std::format("{:.{}f}", *real, columns_[i].decimals);
        }
        stream_ << line << "\r\n";
    }

private:
    std::ostream& stream_;
    const std::vector<Column>& columns_;
};

} // namespace

void writeFindingsCsv(std::ostream& stream, Site& site, bool acceptedOnly, const Monitor& monitor) {
    Project& project = site.project();
    const auto hasAsciiPath = [&](const ImageEntry& image) { return isAscii(project.relativePathOf(image.file)); };
    Csv csv(stream, FindingRows::columns(),
            project.remarksAreAscii() && std::ranges::all_of(site.images(), hasAsciiPath));
    const auto crs = site.crs();
    const ProgressMeter meter(monitor);
    for (double done = 0; const ImageEntry& image : site.images()) {
        meter.report(done++ / static_cast<double>(site.images().size()), image.name());
        const FindingRows rowOf(image, site, crs);
        for (const FindingPointer& finding :
             FindingRows::listed(findingsOf(project, image, site.assessorOf(image), acceptedOnly)))
            csv.add(rowOf(*finding));
    }
}

void writeSectionsCsv(std::ostream& stream, Site& site, bool acceptedOnly, const Monitor& monitor) {
    const std::vector<Section>& sections = site.layout()->sections;
    if (sections.empty())
        throw FileError(site.project().file(), "the project has no sections. Give it a road, or the client's polygons");
    Ledger ledger;
    ledger.update(site, monitor, acceptedOnly);
    Csv csv(stream, sectionColumns(), std::ranges::all_of(sections, isAscii, &Section::name));
    for (std::size_t i = 0; i < sections.size(); ++i)
        csv.add(rowOf(sections[i], ledger.total.section(i)));
}

} // namespace fissura
