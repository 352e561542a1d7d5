#include "ui/document/finding_set.h"

#include <mutex>
#include <unordered_set>

namespace fissura {

FindingPointer FindingSet::find(FindingId id) const {
    const std::shared_lock lock(mutex_);
    const auto found = entries_.find(id);
    return found != entries_.end() ? found->second.finding : nullptr;
}

std::vector<FindingPointer> FindingSet::all() const {
    const std::shared_lock lock(mutex_);
    std::vector<FindingPointer> findings;
    findings.reserve(entries_.size());
    for (const auto& [id, entry] : entries_)
        findings.push_back(entry.finding);
    return findings;
}

std::vector<FindingPointer> FindingSet::near(cv::Rect area) const {
    const std::shared_lock lock(mutex_);
    std::vector<FindingPointer> findings;
    for (const FindingId id : index_.near(area))
        if (const Entry& entry = entries_.at(id); !(entry.bounds & area).empty())
            findings.push_back(entry.finding);
    return findings;
}

std::set<FindingId> FindingSet::areaIds() const {
    const std::shared_lock lock(mutex_);
    return areaIds_;
}

FindingPointer FindingSet::at(cv::Point2f point, double tolerance, Wanted wanted) const {
    FindingPointer best;
    std::pair least(true, std::numeric_limits<double>::max());
    for (const FindingPointer& finding : near(around(point, cvCeil(tolerance)))) {
        const NearestPoint nearest = nearestPoint(finding->crack.centreline, point);
        const bool apart = nearest.distance >= tolerance + finding->crack.centreline[nearest.vertex].maskWidth / 2;
        if (!wanted(*finding) || (apart && (finding->kind == Kind::Crack || !finding->region().contains(point))))
            continue;
        if (const std::pair rank(apart, apart ? finding->box().area() : nearest.distance); rank < least)
            std::tie(best, least) = std::tie(finding, rank);
    }
    return best;
}

Chosen FindingSet::withNeighbours(std::vector<FindingPointer> findings) const {
    std::unordered_set<FindingId> seen;
    for (const FindingPointer& finding : findings)
        seen.insert(finding->id);
    const auto reachOf = [this](const Finding& finding) {
        cv::Rect reach = boundsOf(finding.crack.centreline);
        for (const FindingId id : finding.members)
            if (const FindingPointer member = find(id))
                reach |= boundsOf(member->crack.centreline);
        return reach;
    };
    Chosen chosen{std::move(findings)};
    for (const FindingPointer& finding : chosen.findings)
        for (FindingPointer& other : near(grown(reachOf(*finding), 16 + cvCeil(finding->crack.maskWidthMax))))
            if (other->kind == Kind::Crack && seen.insert(other->id).second)
                chosen.neighbours.push_back(std::move(other));
    return chosen;
}

std::vector<cv::Rect> FindingSet::update(const std::vector<FindingPointer>& changed,
                                         const std::vector<FindingId>& removed) {
    const std::scoped_lock lock(mutex_);
    std::vector<cv::Rect> areas;
    const auto remove = [&](FindingId id) {
        areaIds_.erase(id);
        if (const auto old = entries_.extract(id))
            index_.erase(areas.emplace_back(old.mapped().bounds), id);
    };
    std::ranges::for_each(removed, remove);
    for (const FindingPointer& finding : changed) {
        remove(finding->id);
        const cv::Rect bounds = areas.emplace_back(boundsOf(finding->crack.centreline));
        index_.insert(bounds, finding->id);
        entries_[finding->id] = {finding, bounds};
        if (finding->kind != Kind::Crack)
            areaIds_.insert(finding->id);
    }
    return areas;
}

} // namespace fissura
