#include "core/assess/totals.h"

#include <numeric>
#include <unordered_map>

namespace fissura {

namespace {

/// Less ground than this, in square metres, is a sliver at an image's edge.
constexpr double leastSeenArea = 0.01;

/// Adds one image's findings to the whole and to the sections that they lie in.
class Bookkeeper {
public:
    Bookkeeper(Account& account, const Assessor& assessor) : account_(account), assessor_(assessor) {
        account.whole.seenArea = squareMetres(assessor.seen);
        if (!assessor.placement)
            return;
        const Placement& placement = *assessor.placement;
        account.whole.seenOnMap = assessor.seen.area() * placement.pixelArea();
        const Region counted = assessor.counted.mapped(std::bind_front(&Placement::toPlane, placement));
        for (std::size_t place = 0; const Section& section : assessor.layout->sections) {
            if (const Region part = (section.region & counted).mapped(std::bind_front(&Placement::toPixel, placement));
                !part.empty()) {
                const Region seen = part & assessor.seen;
                account.sections[place].seenArea = squareMetres(seen);
                account.sections[place].seenOnMap = seen.area() * placement.pixelArea();
                parts_.emplace_back(part, &account.sections[place]);
            }
            ++place;
        }
    }

    /// `owner` is the crack itself, or its area.
    void addCrack(const Finding& crack, const Finding& owner) {
        if (!crack.metres || crack.assessment.share == 0)
            return;
        const Assessment& rating = owner.assessment;
        const bool single = &owner == &crack && addsToCrackLength(rating.type);
        const auto add = [&](Totals& totals, double metres) {
            totals.lengths[rating.type][rating.severity] += metres;
            totals.crackedArea += single ? metres * assessor_.layout->plan.profile.influenceWidth : 0;
        };
        add(account_.whole, crack.metres->length * crack.assessment.share);
        const cv::Rect2d bounds = boundsOf(crack.crack.centreline);
        for (const auto& [part, totals] : parts_) {
            double pixels = 0;
            if (!(part.bounds() & bounds).empty())
                assessor_.forEachCountedStep(crack, crack.assessment, [&](cv::Point2d middle, double length) {
                    pixels += part.contains(middle) ? length : 0;
                });
            if (pixels > 0)
                add(*totals, crack.metres->length * pixels / crack.pixels.length);
        }
    }

    void addArea(const Finding& area) {
        const Assessment& rating = area.assessment;
        const auto add = [&](Totals& totals, double amount) {
            totals.areas[rating.type][rating.severity] += amount;
            totals.crackedArea += isMeshType(rating.type) ? amount : 0;
        };
        add(account_.whole, area.squareMetres.value_or(0) * rating.share);
        const Region region = area.region();
        for (const auto& [part, totals] : parts_)
            if (const Region shared = region & part; !shared.empty())
                add(*totals, squareMetres(shared));
    }

private:
    double squareMetres(const Region& region) const { return assessor_.squareMetresOf(region).value_or(0); }

    Account& account_;
    const Assessor& assessor_;
    /// The part of each section that counts in this image, in its pixels.
    std::vector<std::pair<Region, Totals*>> parts_;
};

} // namespace

double BySeverity::sum() const {
    return std::reduce(amounts.begin(), amounts.end());
}

BySeverity& BySeverity::operator+=(const BySeverity& other) {
    std::ranges::transform(amounts, other.amounts, amounts.begin(), std::plus());
    return *this;
}

BySeverity Totals::crackLengths() const {
    BySeverity total;
    for (const auto& [type, length] : lengths)
        if (addsToCrackLength(type))
            total += length;
    return total;
}

std::optional<double> Totals::density() const {
    return seenArea > leastSeenArea ? std::optional(crackLengths().sum() / seenArea) : std::nullopt;
}

std::optional<double> Totals::percentCracked() const {
    return seenArea > leastSeenArea ? std::optional(100 * std::min(crackedArea / seenArea, 1.0)) : std::nullopt;
}

Totals& Totals::operator+=(const Totals& other) {
    for (const auto& [type, length] : other.lengths)
        lengths[type] += length;
    for (const auto& [type, area] : other.areas)
        areas[type] += area;
    seenArea += other.seenArea;
    seenOnMap += other.seenOnMap;
    crackedArea += other.crackedArea;
    return *this;
}

Account Account::of(std::span<const FindingPointer> findings, const Assessor& assessor) {
    std::unordered_map<FindingId, const Finding*> areas;
    for (const FindingPointer& finding : findings)
        if (finding->kind == Kind::Area)
            areas[finding->id] = finding.get();
    Account account;
    Bookkeeper keeper(account, assessor);
    for (const FindingPointer& finding : findings) {
        account.tally.add(*finding);
        if (finding->status == Status::Rejected)
            continue;
        if (finding->kind == Kind::Crack)
            keeper.addCrack(*finding, finding->isListed() ? *finding : *areas.at(finding->assessment.partOf));
        else if (finding->counts() && finding->squareMetres)
            keeper.addArea(*finding);
    }
    return account;
}

Account& Account::operator+=(const Account& other) {
    tally += other.tally;
    whole += other.whole;
    for (const auto& [place, totals] : other.sections)
        sections[place] += totals;
    return *this;
}

std::optional<double> seenShareOf(const Section& section, const Totals& totals) {
    if (const double area = section.area.value_or(0); area > 0)
        return std::min(totals.seenOnMap / area, 1.0);
    return totals.seenArea > leastSeenArea ? std::nullopt : std::optional(0.0);
}

} // namespace fissura
