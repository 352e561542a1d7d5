#pragma once

#include "core/report/details.h"
#include "core/site/ledger.h"

#include <set>

namespace fissura {

/// All that the report says, as plain values. How it looks is up to whoever lays it out.
struct Report {
    /// A finding that counts, as the map draws it.
    struct Mark {
        /// On the plane, simplified. It is empty for an image that is not on the map.
        Points line;
        Severity severity = Severity::Unrated;
        double badness = 0;
        ImageId image = 0;
        /// Kept only for those that get a card.
        FindingPointer finding;
    };

    /// The map draws no more than these, which are the worst.
    static constexpr std::size_t mostMarks = 20'000;

    std::string projectName;
    ReportDetails details;
    bool acceptedOnly = false;
    std::vector<ImageEntry> images;
    Ledger ledger;
    /// The worst first.
    std::vector<Mark> marks;
    /// The pending findings that `acceptedOnly` leaves out.
    std::int64_t leftOut = 0;
    /// Of the findings that count.
    std::int64_t possibleMisses = 0;
    /// The length of cracks in steps along the road, by where each starts. A step with nothing seen has none.
    std::vector<std::pair<double, std::optional<BySeverity>>> strip;
    /// The fingerprints of the mask models and of the box models that made the results.
    std::set<std::string> maskModels, boxModels;
    /// Of eastings and northings.
    std::string crsName;
    /// Whether ground that overlaps was shared out by the photos' own positions.
    bool sharesByPhotoPositions = false;

    static Report of(Site& site, const ReportDetails& details, bool acceptedOnly, const Monitor& monitor);

    const Layout& layout() const { return *ledger.layout; }
    bool isDraft() const { return ledger.total.tally.pending > 0; }
};

/// Orders findings by severity, and within that by size. An unrated one may be worse than a low one.
double badnessOf(const Finding& finding);

} // namespace fissura
