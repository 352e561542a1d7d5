#include "core/site/training_tiles.h"

#include "core/site/appraisal.h"
#include "core/survey/area_gestures.h"

namespace fissura {

namespace {

/// How far apart, in metres, two photos' positions may put the same ground.
constexpr double positionError = 3;

Box frameOf(cv::Rect2f area) {
    return {area.x, area.y, area.br().x, area.br().y};
}

void requireOwnGround(const Site& site, const TrainingTile& tile) {
    const auto groundOf = [&](const TrainingTile& each) {
        const Region region = Region::ofPixels(each.area).mapped(
            std::bind_front(&Placement::toPlane, site.places().at(each.image).placement));
        return region.grown(site.image(each.image).georeference ? -1e-3 : positionError / 2);
    };
    for (const ImageId id : site.neighboursOf(tile.image))
        for (const TrainingTile& other : trainingTilesOf(site.project(), site.image(id)))
            if (other.role != tile.role && !(groundOf(other) & groundOf(tile)).empty())
                throw FileError(site.image(id).file,
                                std::string("it has a ") +
                                    (other.role == TrainingTile::Role::Training ? "training" : "validation") +
                                    " tile on the same ground. Give both the same role, or choose another tile");
}

/// Makes a change of marks that depends on the mask, all over `area`.
SparseMask changesIn(cv::Rect area, const std::function<cv::Mat1b(cv::Rect)>& changesOf) {
    SparseMask changes;
    for (const TileKey key : maskGrid.keysIn(area)) {
        const cv::Rect part = maskGrid.areaOf(key) & area;
        cv::Mat1b tile = unpackTile({});
        changesOf(part).copyTo(tile(part - maskGrid.areaOf(key).tl()));
        changes[key] = packTile(tile);
    }
    return changes;
}

std::vector<Record> tilesOverlapping(Project& project, ImageId image, cv::Rect area) {
    std::vector<Record> records = project.records(image, Record::Kind::Tile, area);
    std::erase_if(records, [&](const Record& record) { return (TrainingTile::of(image, record).area & area).empty(); });
    return records;
}

} // namespace

TrainingTile TrainingTile::of(ImageId image, const Record& record) {
    const Box box = record.box();
    return {image, cv::Rect2f(box.left, box.top, box.width(), box.height()),
            record.remark.type == "validation" ? Role::Validation : Role::Training, record.remark.note == "boxes"};
}

Record TrainingTile::record() const {
    return {.kind = Record::Kind::Tile,
            .crack = outlineOf(frameOf(area)),
            .remark = {.type = role == Role::Validation ? "validation" : "training", .note = onlyBoxes ? "boxes" : ""}};
}

std::vector<TrainingTile> trainingTilesOf(Project& project, const ImageEntry& image) {
    std::vector<TrainingTile> tiles;
    for (const Record& record : project.records(image.id, Record::Kind::Tile, image.bounds()))
        tiles.push_back(TrainingTile::of(image.id, record));
    return tiles;
}

Edit finishTile(Site& site, const TrainingTile& tile) {
    requireOwnGround(site, tile);
    Project& project = site.project();
    const ImageEntry& image = site.image(tile.image);
    Edit edit{.image = image.id, .added = {tile.record()}, .removed = tilesOverlapping(project, image.id, tile.area)};
    if (!tile.onlyBoxes) {
        LayeredMask mask = storedMask(project, image);
        edit.marks = changesIn(tile.area, [&](cv::Rect part) {
            const cv::Mat1b cracks = mask.effective(part);
            return cv::Mat1b((cracks & change::accept) | (~cracks & change::fixSound));
        });
        edit.shapes = true;
    }
    for (const FindingPointer& finding : findingsOf(project, image, site.assessorOf(image)))
        if (finding->label && finding->status == Status::Pending &&
            finding->box().within(frameOf(tile.area)).area() >= finding->box().area() / 2)
            takeOver(edit, project, *finding).status = Status::Accepted;
    return edit;
}

Edit reopenTile(Project& project, const ImageEntry& image, cv::Rect area) {
    return {.image = image.id, .removed = tilesOverlapping(project, image.id, area)};
}

cv::Mat1b maskOf(Project& project, const TrainingTile& tile) {
    return storedMask(project, project.image(tile.image)).effective(tile.area);
}

std::vector<Box> boxesOf(Project& project, const TrainingTile& tile) {
    const cv::Point2f corner = tile.area.tl();
    std::vector<Box> boxes;
    for (const Record& record : project.records(tile.image, Record::Kind::Box, tile.area))
        if (const Box part = record.box().within(frameOf(tile.area));
            record.status == Status::Accepted && (std::min(part.width(), part.height()) >= 4 || part == record.box()))
            boxes.push_back(part.mapped(1, 1, -corner.x, -corner.y));
    return boxes;
}

} // namespace fissura
