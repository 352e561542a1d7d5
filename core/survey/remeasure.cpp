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
void inheritIds(Remeasured& result, const std::vector<Finding>& former) {
    std::ranges::stable_sort(result.stale, std::greater(),
                             [](const Finding& finding) { return finding.pixels.length; });
    std::set<FindingId> taken;
    std::vector<Finding*> longestFirst;
    for (Finding& finding : result.fresh)
        longestFirst.push_back(&finding);
    std::ranges::stable_sort(longestFirst, std::greater(),
                             [](const Finding* finding) { return finding->pixels.length; });
    const auto inherit = [&](const BoxIndex<const Finding*>& index, const auto& continues) {
        for (Finding* heir : longestFirst)
            for (const Finding* old : index.near(heir->id == 0 ? boundsOf(heir->crack.centreline) : cv::Rect()))
                if (heir->id == 0 && !taken.contains(old->id) &&
                    continues(heir->crack.centreline, old->crack.centreline))
                    heir->id = *taken.insert(old->id).first;
    };
    const auto stale = indexOf(result.stale);
    inherit(stale, std::equal_to());
    inherit(indexOf(former), std::equal_to());
    inherit(stale, [](const Centreline& a, const Centreline& b) {
        return isSameCrack(std::ranges::count(overlapOf(a, b), true), a, b);
    });
}

TraceOptions traceOptionsOf(const Draft& draft) {
    const auto acceptedIn = [&draft](cv::Rect area) {
        std::vector<Centreline> lines;
        for (Record& acceptance : draft.records(Record::Kind::Acceptance, area))
            lines.push_back(std::move(acceptance.crack.centreline));
        return lines;
    };
    TraceOptions options{
        .imageSize = draft.image().size, .settled = SettledLines(acceptedIn), .helpers = draft.helpers()};
    for (const Record& cut : draft.records(Record::Kind::Cut, draft.image().bounds()))
        options.cuts.push_back(cut.crack.centreline.front().position);
    for (const Record& join : draft.records(Record::Kind::Join, draft.image().bounds()))
        options.joins.push_back({join.crack.centreline.front().position, join.crack.centreline.back().position});
    return options;
}

/// Traces the pending cracks that the draft may have changed.
Remeasured retrace(Project& project, const Draft& draft, const Ground& ground) {
    Remeasured result;
    SkeletonIndex skeleton([&](TileKey key) { return draft.tile(Layer::Skeleton, key); });
    for (Crack& crack : traceCracks(skeleton, draft.changedAreas(), traceOptionsOf(draft)))
        result.fresh.push_back(Finding::of(std::move(crack), Status::Pending, ground));
    for (const TileKey key : skeleton.loadedTiles())
        for (Finding& old : project.findings(draft.image().id, maskGrid.areaOf(key)))
            if (const auto* anchor = skeleton.at(old.crack.anchor);
                old.status == Status::Pending && (anchor == nullptr || anchor->visited))
                result.stale.push_back(std::move(old));
    return result;
}

/// An accepted or rejected crack is not traced. It stands as it was recorded, so nothing but the inspector moves it.
void addVerdicts(Remeasured& result, Project& project, const Draft& draft, const Ground& ground) {
    const std::array verdicts{std::pair{Record::Kind::Acceptance, Status::Accepted},
                              std::pair{Record::Kind::Rejection, Status::Rejected}};
    // A remark can reach a crack whose anchor lies far from it.
    cv::Rect area = draft.changedRecordArea();
    for (const auto& [kind, status] : verdicts)
        for (const Record& record : draft.records(kind, draft.changedRecordArea()))
            area |= around(record.crack.anchor, 0);
    for (const auto& [kind, status] : verdicts)
        for (Record& record : draft.records(kind, area))
            if (area.contains(record.crack.anchor))
                result.fresh.push_back(Finding::of(std::move(record.crack), status, ground));
    for (Finding& old : project.findings(draft.image().id, area))
        if (old.status != Status::Pending)
            result.stale.push_back(std::move(old));
}

} // namespace

Remeasured remeasure(Project& project, Draft& draft, const Edit& edit) {
    const Ground ground = draft.image().ground();
    Remeasured result = retrace(project, draft, ground);
    std::vector<Record> acceptances;
    for (const Finding& finding : result.fresh)
        if (edit.shapes && finding.crack.madeByHand)
            acceptances.push_back({.kind = Record::Kind::Acceptance, .crack = finding.crack});
    if (!acceptances.empty()) {
        draft.addRecords(std::move(acceptances));
        result = retrace(project, draft, ground);
    }
    addVerdicts(result, project, draft, ground);
    for (Finding& finding : result.fresh)
        finding.crack.madeByHand = false;
    addRemarks(result.fresh, draft);
    inheritIds(result, edit.former);
    return result;
}

} // namespace fissura
