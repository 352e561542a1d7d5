#include "core/survey/area_gestures.h"

#include "core/base/names.h"

#include <ranges>

namespace fissura {

namespace {

/// The part of a box that is on the image, which may be none.
Box onImage(const Box& box, const ImageEntry& image) {
    return box.within({0, 0, static_cast<float>(image.size.width), static_cast<float>(image.size.height)});
}

Edit withOutline(const ImageEntry& image, const Points& outline, Record record) {
    Edit edit{.image = image.id};
    // An outline that crosses itself is several.
    const Region region = Region::inside(outline) & Region::ofPixels(image.bounds());
    for (const Region::Polygon& polygon : region.polygons()) {
        record.crack = outlineOf(polygon.front());
        if (constexpr double leastPixels = 16; Region(std::vector<Region::Polygon>{polygon}).area() >= leastPixels)
            edit.added.push_back(record);
    }
    return edit;
}

BoxClass classFor(const std::string& type, const Box& box) {
    if (type == "longitudinal" || type == "transverse" || type == "diagonal")
        return isCrackClass(box.label) ? box.label : box.crackClass();
    if (isMeshType(type))
        return BoxClass::Alligator;
    return std::ranges::count(boxClassNames, type) > 0 ? valueIn<BoxClass>(boxClassNames, type) : box.label;
}

} // namespace

Edit drawBox(const ImageEntry& image, const Box& box) {
    Edit edit{.image = image.id};
    if (const Box shown = onImage(box, image); shown.area() > 0)
        edit.added.push_back(
            {.kind = Record::Kind::Box, .crack = outlineOf(shown), .status = Status::Accepted, .label = box.label});
    return edit;
}

Edit reshapeBox(Project& project, const ImageEntry& image, const Finding& finding, const Box& box) {
    Edit edit{.image = image.id};
    if (onImage(box, image).area() == 0)
        return edit;
    Record& record = takeOver(edit, project, finding);
    record.crack = outlineOf(onImage(box, image));
    record.crack.confidence = finding.crack.confidence;
    record.status = Status::Accepted;
    return edit;
}

Edit relabelBoxes(Project& project, const ImageEntry& image, const std::vector<FindingPointer>& boxes, BoxClass label) {
    Edit edit{.image = image.id};
    for (const FindingPointer& box : boxes) {
        Record& record = takeOver(edit, project, *box);
        record.remark.type.clear();
        record.status = Status::Accepted;
        record.label = label;
    }
    return edit;
}

Edit drawOutline(const ImageEntry& image, const Points& outline, const std::string& type) {
    return withOutline(image, outline, {.kind = Record::Kind::Outline, .remark = {type}, .status = Status::Accepted});
}

Edit exclude(const ImageEntry& image, const Points& outline) {
    return withOutline(image, outline, {.kind = Record::Kind::Exclusion});
}

Edit removeExclusionsAt(Project& project, const ImageEntry& image, cv::Point2d point) {
    Edit edit{.image = image.id, .removed = project.records(image.id, Record::Kind::Exclusion, around(point, 0))};
    std::erase_if(edit.removed, [&](const Record& record) {
        return !Region::inside(pointsOf(record.crack.centreline)).contains(point);
    });
    return edit;
}

Record& takeOver(Edit& edit, Project& project, const Finding& finding) {
    // The caller's copy may be from before an earlier change was stored.
    const auto stored = project.record(edit.image, finding.id);
    if (stored)
        edit.removed.push_back(*stored);
    if (stored && stored->kind != Record::Kind::FoundBox)
        return edit.added.emplace_back(*stored);
    if (finding.label)
        edit.added.push_back({.kind = Record::Kind::Dismissal, .crack = finding.crack, .label = finding.label});
    return edit.added.emplace_back(finding.id, finding.label ? Record::Kind::Box : Record::Kind::Outline, finding.crack,
                                   finding.remark, finding.status, finding.label);
}

void remarkOnArea(Edit& edit, Project& project, const Finding& finding, const std::function<void(Remark&)>& revise) {
    if (finding.isMesh()) {
        const auto earlier = project.records(edit.image, Record::Kind::MeshRemark, boundsOf(finding.crack.centreline));
        revise(
            edit.added.emplace_back(0, Record::Kind::MeshRemark, finding.crack, remarkOnMesh(finding.region(), earlier))
                .remark);
        return;
    }
    Record& record = takeOver(edit, project, finding);
    revise(record.remark);
    if (record.label)
        record.label = classFor(record.remark.type, record.box());
}

Remark remarkOnMesh(const Region& mesh, const std::vector<Record>& oldestFirst) {
    for (const Record& record : std::views::reverse(oldestFirst))
        if (const Region then = Region::inside(pointsOf(record.crack.centreline));
            (then & mesh).area() > std::min(then.area(), mesh.area()) / 2)
            return record.remark;
    return {};
}

} // namespace fissura
