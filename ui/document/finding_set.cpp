#include "ui/document/finding_set.h"

#include <mutex>
#include <unordered_set>

namespace fissura {

FindingSet::FindingSet(std::vector<Finding> findings) {
    update(std::move(findings), {});
}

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

FindingPointer FindingSet::at(cv::Point2f point, double tolerance) const {
    FindingPointer best;
    double least = std::numeric_limits<double>::max();
    for (const FindingPointer& finding : near(around(point, cvCeil(tolerance)))) {
        const NearestPoint nearest = nearestPoint(finding->crack.centreline, point);
        if (nearest.distance < std::min(least, tolerance + finding->crack.centreline[nearest.vertex].maskWidth / 2))
            std::tie(best, least) = std::tie(finding, nearest.distance);
    }
    return best;
}

Chosen FindingSet::withNeighbours(std::vector<FindingPointer> findings) const {
    std::unordered_set<FindingId> seen;
    for (const FindingPointer& finding : findings)
        seen.insert(finding->id);
    Chosen chosen{std::move(findings)};
    for (const FindingPointer& finding : chosen.findings)
        for (FindingPointer& other :
             near(grown(boundsOf(finding->crack.centreline), 16 + cvCeil(finding->crack.maskWidthMax))))
            if (seen.insert(other->id).second)
                chosen.neighbours.push_back(std::move(other));
    return chosen;
}

std::vector<cv::Rect> FindingSet::update(std::vector<Finding> changed, const std::vector<FindingId>& removed) {
    const std::scoped_lock lock(mutex_);
    std::vector<cv::Rect> areas;
    const auto remove = [&](FindingId id) {
        if (const auto old = entries_.extract(id))
            index_.erase(areas.emplace_back(old.mapped().bounds), id);
    };
    std::ranges::for_each(removed, remove);
    for (Finding& finding : changed) {
        const FindingId id = finding.id;
        remove(id);
        const cv::Rect bounds = areas.emplace_back(boundsOf(finding.crack.centreline));
        index_.insert(bounds, id);
        entries_[id] = {std::make_shared<const Finding>(std::move(finding)), bounds};
    }
    return areas;
}

} // namespace fissura
