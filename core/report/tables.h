#pragma once

#include "core/assess/totals.h"
#include "core/site/site.h"

#include <variant>

/// The rows that the CSV and the GIS files share.
namespace fissura {

struct Column {
    enum class Type { Text, Whole, Real, Truth };

    std::string name;
    Type type = Type::Text;
    /// Below zero for six significant digits.
    int decimals = 0;
};

/// Empty where a value is unknown.
using Cell = std::variant<std::monostate, std::string, std::int64_t, double, bool>;
using Row = std::vector<Cell>;

/// Takes an image's pixels to `crs`. There is none for an image that is not on the map.
std::optional<Placement> mappingOf(const ImageEntry& image, const Site& site, const std::optional<Crs>& crs);

/// The rows of one image's findings.
class FindingRows {
public:
    /// Eastings and northings are in `crs`.
    FindingRows(const ImageEntry& image, const Site& site, const std::optional<Crs>& crs);

    static const std::vector<Column>& columns();
    /// Those that have a row, by their numbers.
    static std::vector<FindingPointer> listed(std::vector<FindingPointer> findings);
    Row operator()(const Finding& finding) const;

private:
    const ImageEntry& image_;
    std::string path_;
    std::optional<Placement> mapping_;
};

const std::vector<Column>& sectionColumns();
Row rowOf(const Section& section, const Totals& totals);

} // namespace fissura
