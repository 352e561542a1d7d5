#pragma once

#include "core/mask/box_index.h"
#include "core/survey/gestures.h"

#include <set>
#include <shared_mutex>
#include <unordered_map>

namespace fissura {

/// One image's findings in memory. Any thread may ask; a finding that it is given never changes.
class FindingSet {
public:
    using Wanted = bool (*)(const Finding&);

    /// Null if there is none.
    FindingPointer find(FindingId id) const;
    std::vector<FindingPointer> all() const;
    /// Those whose bounds touch `area`, by id.
    std::vector<FindingPointer> near(cv::Rect area) const;
    std::set<FindingId> areaIds() const;
    /// The nearest within `tolerance` of its mask or outline, or else the smallest area around the point, or null.
    FindingPointer at(cv::Point2f point, double tolerance, Wanted wanted = [](const Finding&) { return true; }) const;

    Chosen withNeighbours(std::vector<FindingPointer> findings) const;

    /// Returns the bounds of all that was added or taken away.
    std::vector<cv::Rect> update(const std::vector<FindingPointer>& changed, const std::vector<FindingId>& removed);

private:
    struct Entry {
        FindingPointer finding;
        cv::Rect bounds;
    };

    mutable std::shared_mutex mutex_;
    std::unordered_map<FindingId, Entry> entries_;
    BoxIndex<FindingId> index_;
    std::set<FindingId> areaIds_;
};

} // namespace fissura
