#include "core/assess/finding.h"

namespace fissura {

Finding Finding::of(Crack crack, Status status, const Ground& ground) {
    Finding finding{.status = status, .pixels = extentOf(crack.centreline), .position = ground.lonLatOf(crack.anchor)};
    if (const auto toMetres = ground.pixelToMetres(crack.anchor))
        finding.metres = extentOf(crack.centreline, *toMetres);
    finding.crack = std::move(crack);
    return finding;
}

Severity Finding::severity() const {
    constexpr double widestLow = 0.006;
    constexpr double widestMedium = 0.019;
    if (remark.severity != Severity::Unrated)
        return remark.severity;
    if (remark.type == "sealed")
        return Severity::Low;
    if (!metres || remark.type == "joint")
        return Severity::Unrated;
    if (metres->meanWidth <= widestLow)
        return Severity::Low;
    if (!crack.widthResolved)
        return Severity::Unrated;
    return metres->meanWidth <= widestMedium ? Severity::Medium : Severity::High;
}

bool Finding::countsAsCrack() const {
    return status != Status::Rejected && remark.type != "joint" && remark.type != "sealed";
}

void Tally::add(const Finding& finding, int sign) {
    findings += finding.status != Status::Rejected ? sign : 0;
    pending += finding.status == Status::Pending ? sign : 0;
    rejected += finding.status == Status::Rejected ? sign : 0;
    if (finding.countsAsCrack()) {
        // Rounding must not leave less than nothing.
        crackPixels = std::max(0.0, crackPixels + sign * finding.pixels.length);
        crackMetres = std::max(0.0, crackMetres + sign * finding.metres.value_or(Extent()).length);
    }
    if (findings == 0)
        crackPixels = crackMetres = 0;
}

} // namespace fissura
