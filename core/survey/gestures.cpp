#include "core/survey/gestures.h"

#include "core/mask/canvas.h"
#include "core/measure/dark_path.h"
#include "core/measure/strand.h"
#include "core/survey/area_gestures.h"

#include <opencv2/imgproc.hpp>

#include <set>

namespace fissura {

namespace {

using RadiusOf = float (*)(const Vertex&);

float halfWidth(const Vertex& vertex) {
    return vertex.maskWidth / 2;
}

float bodyRadius(const Vertex& vertex) {
    return halfWidth(vertex) + 2;
}

/// Takes in a crack's spurs, and what a lower threshold would add along its sides.
float corridorRadius(const Vertex& vertex) {
    return halfWidth(vertex) + std::max(shortestCrack, vertex.maskWidth);
}

void addLine(Canvas& canvas, const Centreline& line, RadiusOf radiusOf) {
    for (std::size_t i = 0; i < line.size(); ++i) {
        const Vertex& previous = line[i == 0 ? 0 : i - 1];
        canvas.add({previous.position, line[i].position, std::max(radiusOf(previous), radiusOf(line[i]))});
    }
}

bool isRejected(const FindingPointer& finding) {
    return finding->status == Status::Rejected;
}

bool isStanding(const FindingPointer& finding) {
    return !isRejected(finding);
}

Canvas canvasOf(const ImageEntry& image, const std::vector<FindingPointer>& findings,
                bool (*wanted)(const FindingPointer&), RadiusOf radiusOf) {
    Canvas canvas(image.size);
    for (const FindingPointer& finding : findings)
        if (wanted(finding))
            addLine(canvas, finding->crack.centreline, radiusOf);
    return canvas;
}

/// The ground that belongs to some of the chosen findings: their corridors, less their neighbours' bodies.
class Territory {
public:
    Territory(const ImageEntry& image, const Chosen& chosen, bool (*wanted)(const FindingPointer&))
        : corridors_(canvasOf(image, chosen.findings, wanted, corridorRadius)),
          neighbours_(canvasOf(image, chosen.neighbours, wanted, bodyRadius)) {}

    std::vector<TileKey> tiles() const { return corridors_.tiles(); }
    cv::Mat1b draw(TileKey key) const { return corridors_.draw(key) & ~neighbours_.draw(key); }

private:
    Canvas corridors_, neighbours_;
};

/// The chosen findings' records of one kind.
std::vector<Record> verdictsOf(Project& project, const ImageEntry& image, const Chosen& chosen, Record::Kind kind) {
    cv::Rect area;
    std::multimap<std::pair<int, int>, const Centreline*> lines;
    for (const FindingPointer& finding : chosen.findings) {
        area |= around(finding->crack.anchor, 4);
        lines.insert({{finding->crack.anchor.x, finding->crack.anchor.y}, &finding->crack.centreline});
    }
    std::vector<Record> records = project.records(image.id, kind, area);
    std::erase_if(records, [&](const Record& record) {
        const auto [first, last] = lines.equal_range({record.crack.anchor.x, record.crack.anchor.y});
        return std::none_of(first, last, [&](const auto& line) { return *line.second == record.crack.centreline; });
    });
    return records;
}

/// Replaces the chosen findings' verdicts with another, or with none.
Edit withVerdict(Project& project, const ImageEntry& image, const Chosen& chosen, std::optional<Record::Kind> verdict) {
    Edit edit{.image = image.id, .removed = verdictsOf(project, image, chosen, Record::Kind::Acceptance)};
    std::ranges::move(verdictsOf(project, image, chosen, Record::Kind::Rejection), std::back_inserter(edit.removed));
    for (const FindingPointer& finding : chosen.findings)
        if (verdict)
            edit.added.push_back({.kind = *verdict, .crack = finding->crack});
    return edit;
}

/// The chosen cracks, with those of the chosen areas that are `included`.
Chosen cracksOf(const Chosen& chosen, bool (*included)(const Finding&)) {
    Chosen cracks;
    std::set<FindingId> members;
    for (const FindingPointer& finding : chosen.findings)
        if (finding->kind == Kind::Crack)
            cracks.findings.push_back(finding);
        else if (included(*finding))
            members.insert(finding->members.begin(), finding->members.end());
    for (const FindingPointer& other : chosen.neighbours)
        (members.contains(other->id) ? cracks.findings : cracks.neighbours).push_back(other);
    return cracks;
}

bool isMesh(const Finding& finding) {
    return finding.isMesh();
}

/// Gives the chosen boxes and outlines a status, or deletes them.
void judgeAreas(Edit& edit, Project& project, const Chosen& chosen, std::optional<Status> status) {
    for (const FindingPointer& finding : chosen.findings)
        if (finding->kind != Kind::Crack && !finding->isMesh()) {
            Record& record = takeOver(edit, project, *finding);
            if (status)
                record.status = *status;
            else
                edit.added.pop_back();
        }
}

void addChanges(Edit& edit, TileKey key, const cv::Mat1b& changes) {
    edit.marks[key] = packTile(unpackTile(edit.marks[key]) | changes);
}

Record recordAt(Record::Kind kind, const std::vector<cv::Point2f>& points) {
    Record record{.kind = kind, .crack = {.anchor = points.front()}};
    for (const cv::Point2f point : points)
        record.crack.centreline.push_back({point});
    return record;
}

} // namespace

Edit stroke(const ImageEntry& image, const Centreline& line, std::uint8_t change) {
    Canvas canvas(image.size);
    addLine(canvas, line, halfWidth);
    return {.image = image.id, .marks = canvas.filled(change), .shapes = true};
}

Edit eraseInside(const ImageEntry& image, const std::vector<cv::Point>& outline) {
    return {.image = image.id, .marks = filledPolygon(outline, image.size, change::erase), .shapes = true};
}

Edit trace(const Imagery& imagery, cv::Point from, cv::Point to) {
    const ImageEntry& image = imagery.image();
    const cv::Rect area =
        grown(around(from, 0) | around(to, 0), 64 + cvRound(cv::norm(to - from) / 4)) & image.bounds();
    if (!area.contains(from) || !area.contains(to) || std::min(area.width, area.height) < 2)
        return {.image = image.id};
    cv::Mat1b grey;
    cv::cvtColor(imagery.read(area).rgb, grey, cv::COLOR_RGB2GRAY);
    Centreline line = darkPath(grey, from - area.tl(), to - area.tl());
    for (Vertex& vertex : line)
        vertex.position += cv::Point2f(area.tl());
    return stroke(image, line, change::paint);
}

Edit accept(Project& project, const ImageEntry& image, const Chosen& all) {
    const Chosen chosen = cracksOf(all, [](const Finding&) { return true; });
    Edit edit = withVerdict(project, image, chosen, Record::Kind::Acceptance);
    judgeAreas(edit, project, all, Status::Accepted);
    LayeredMask mask = storedMask(project, image);
    // A crack keeps its own body even where a branch shares it, or a higher threshold could cut it there.
    const Canvas bodies = canvasOf(image, chosen.findings, isStanding, bodyRadius);
    const Territory standing(image, chosen, isStanding);
    for (const TileKey key : standing.tiles())
        addChanges(edit, key,
                   (standing.draw(key) | bodies.draw(key)) & mask.effective(maskGrid.areaOf(key)) & change::accept);

    const Canvas rejectedBodies = canvasOf(image, chosen.findings, isRejected, bodyRadius);
    const Territory rejected(image, chosen, isRejected);
    for (const TileKey key : rejected.tiles())
        addChanges(edit, key, (rejected.draw(key) | rejectedBodies.draw(key)) & change::restore);
    return edit;
}

Edit reject(Project& project, const ImageEntry& image, const Chosen& all) {
    const Chosen chosen = cracksOf(all, isMesh);
    Edit edit = withVerdict(project, image, chosen, Record::Kind::Rejection);
    judgeAreas(edit, project, all, Status::Rejected);
    LayeredMask mask = storedMask(project, image);
    const Canvas bodies = canvasOf(image, chosen.findings, isStanding, bodyRadius);
    const Territory territory(image, chosen, isStanding);
    for (const TileKey key : territory.tiles()) {
        // Its shape is kept under the rejection, so that it can be restored whatever a later model finds.
        const cv::Mat1b shape = bodies.draw(key) & mask.effective(maskGrid.areaOf(key)) & change::of(mark::accepted, 0);
        addChanges(edit, key, territory.draw(key) & (shape | change::reject));
    }
    return edit;
}

Edit discard(Project& project, const ImageEntry& image, const Chosen& all) {
    const Chosen chosen = cracksOf(all, isMesh);
    Edit edit = withVerdict(project, image, chosen, {});
    judgeAreas(edit, project, all, {});
    const Territory territory(image, chosen, isStanding);
    for (const TileKey key : territory.tiles())
        addChanges(edit, key, territory.draw(key) & change::erase);
    return edit;
}

Edit split(Project& project, const ImageEntry& image, const Finding& finding, cv::Point2f near) {
    const cv::Point2f point = nearestPoint(finding.crack.centreline, near).position;
    Edit edit{.image = image.id, .shapes = true};
    for (Record& join : project.records(image.id, Record::Kind::Join, around(point, 4)))
        if (nearestPoint(join.crack.centreline, point).distance < 4)
            edit.removed.push_back(std::move(join));
    edit.added.push_back(recordAt(Record::Kind::Cut, {point}));
    return edit;
}

Edit join(Project& project, const ImageEntry& image, const Chosen& pair) {
    const Finding& first = *pair.findings.at(0);
    const Finding& second = *pair.findings.at(1);
    std::vector<std::vector<cv::Point2f>> ways;
    for (const Vertex& from : {first.crack.centreline.front(), first.crack.centreline.back()})
        for (const Vertex& to : {second.crack.centreline.front(), second.crack.centreline.back()})
            ways.push_back({from.position, to.position});
    const auto ends = std::ranges::min(ways, {}, [](const auto& way) { return cv::norm(way[0] - way[1]); });

    Edit edit{.image = image.id, .shapes = true};
    if (first.status == Status::Accepted || second.status == Status::Accepted)
        edit.marks = accept(project, image, pair).marks;
    edit.removed = project.records(image.id, Record::Kind::Cut, around(ends[0], 4) & around(ends[1], 4));
    if (edit.removed.empty())
        edit.added.push_back(recordAt(Record::Kind::Join, ends));
    return edit;
}

Edit remark(Project& project, const ImageEntry& image, const std::vector<FindingPointer>& findings,
            const std::function<void(Remark&)>& revise) {
    Edit edit{.image = image.id};
    for (const FindingPointer& finding : findings) {
        if (finding->kind != Kind::Crack) {
            remarkOnArea(edit, project, *finding, revise);
            continue;
        }
        Record& record = edit.added.emplace_back(0, Record::Kind::Remark, finding->crack, finding->remark);
        // The caller's copy may be from before an earlier remark was stored.
        for (const Finding& stored : project.findings(image.id, around(finding->crack.anchor, 0)))
            if (stored.id == finding->id)
                record.remark = stored.remark;
        revise(record.remark);
    }
    return edit;
}

} // namespace fissura
