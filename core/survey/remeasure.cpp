#include "core/survey/remeasure.h"

#include "core/mask/box_index.h"
#include "core/measure/tracing.h"

#include <ranges>

namespace fissura {

namespace {

/// Whether the shorter of two lines lies mostly on the other, given how many vertices they share.
bool isSameCrack(std::ptrdiff_t shared, const Centreline& a, const Centreline& b) {
    return 5 * shared > 3 * std::min(std::ssize(a), std::ssize(b));
}

template <class WithCrack>
BoxIndex<const WithCrack*> indexOf(const std::vector<WithCrack>& items) {
    BoxIndex<const WithCrack*> index;
    for (const WithCrack& item : items)
        index.insert(boundsOf(item.crack.centreline), &item);
    return index;
}

/// Each stretch of a crack follows the latest remark made on it. Where cracks have grown together, their notes join.
Remark remarkOn(const Centreline& line, const std::vector<const Record*>& oldestFirst) {
    Remark combined;
    std::vector<bool> spokenFor(line.size());
    for (const Record* record : std::views::reverse(oldestFirst)) {
        const std::vector<bool> overlap = overlapOf(line, record->crack.centreline);
        std::ptrdiff_t shared = 0;
        for (std::size_t i = 0; i < line.size(); ++i)
            shared += overlap[i] && !spokenFor[i] ? 1 : 0;
        if (!isSameCrack(shared, line, record->crack.centreline))
            continue;
        std::transform(overlap.begin(), overlap.end(), spokenFor.begin(), spokenFor.begin(), std::logical_or());
        const Remark& remark = record->remark;
        if (combined.type.empty())
            combined.type = remark.type;
        if (combined.severity == Severity::Unrated)
            combined.severity = remark.severity;
        if (combined.note.find(remark.note) == std::string::npos)
            combined.note += (combined.note.empty() ? "" : "\n") + remark.note;
    }
    return combined;
}

void addRemarks(std::vector<Finding>& findings, const Draft& draft) {
    cv::Rect area;
    for (const Finding& finding : findings)
        area |= boundsOf(finding.crack.centreline);
    const std::vector<Record> remarks = draft.records(Record::Kind::Remark, area);
    if (remarks.empty())
        return;
    const auto index = indexOf(remarks);
    for (Finding& finding : findings)
        finding.remark = remarkOn(finding.crack.centreline, index.near(boundsOf(finding.crack.centreline)));
}

/// Unaltered cracks keep their ids. Then the longest heir of each altered one takes its id.
void inheritIds(Remeasured& result) {
    std::ranges::stable_sort(result.stale, std::greater(),
                             [](const Finding& finding) { return finding.pixels.length; });
    const auto index = indexOf(result.stale);
    std::set<FindingId> taken;
    std::vector<Finding*> longestFirst;
    for (Finding& finding : result.fresh)
        longestFirst.push_back(&finding);
    std::ranges::stable_sort(longestFirst, std::greater(),
                             [](const Finding* finding) { return finding->pixels.length; });
    const auto inherit = [&](const auto& continues) {
        for (Finding* heir : longestFirst)
            for (const Finding* old : index.near(heir->id == 0 ? boundsOf(heir->crack.centreline) : cv::Rect()))
                if (heir->id == 0 && !taken.contains(old->id) &&
                    continues(heir->crack.centreline, old->crack.centreline))
                    heir->id = *taken.insert(old->id).first;
    };
    inherit(std::equal_to());
    inherit([](const Centreline& a, const Centreline& b) {
        return isSameCrack(std::ranges::count(overlapOf(a, b), true), a, b);
    });
}

TraceOptions traceOptionsOf(const Draft& draft) {
    TraceOptions options{draft.image().size};
    for (const Record& cut : draft.records(Record::Kind::Cut, draft.image().bounds()))
        options.cuts.push_back(cut.crack.centreline.front().position);
    for (const Record& join : draft.records(Record::Kind::Join, draft.image().bounds()))
        options.joins.push_back({join.crack.centreline.front().position, join.crack.centreline.back().position});
    return options;
}

} // namespace

Remeasured remeasure(Project& project, const Draft& draft) {
    const ImageEntry& image = draft.image();
    const Ground ground(image.georeference, image.scale);
    Remeasured result;

    SkeletonIndex skeleton([&](TileKey key) { return draft.tile(Layer::Skeleton, key); });
    for (Crack& crack : traceCracks(skeleton, draft.changedAreas(), traceOptionsOf(draft))) {
        const Status status = crack.accepted ? Status::Accepted : Status::Pending;
        result.fresh.push_back(Finding::of(std::move(crack), status, ground));
    }
    for (const TileKey key : skeleton.loadedTiles())
        for (Finding& old : project.findings(image.id, maskGrid.areaOf(key)))
            if (const auto* anchor = skeleton.at(old.crack.anchor);
                old.status != Status::Rejected && (anchor == nullptr || anchor->visited))
                result.stale.push_back(std::move(old));

    // A rejected crack has no pixels left to trace, and stands as it was recorded.
    const cv::Rect area = draft.changedRecordArea();
    for (Record& rejection : draft.records(Record::Kind::Rejection, area))
        if (area.contains(rejection.crack.anchor)) {
            rejection.crack.accepted = false;
            result.fresh.push_back(Finding::of(std::move(rejection.crack), Status::Rejected, ground));
        }
    for (Finding& old : project.findings(image.id, area))
        if (old.status == Status::Rejected)
            result.stale.push_back(std::move(old));

    addRemarks(result.fresh, draft);
    inheritIds(result);
    return result;
}

} // namespace fissura
