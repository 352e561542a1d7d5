#include "core/survey/draft.h"

#include "core/survey/skeleton_update.h"

#include <ranges>

namespace fissura {

Draft::Draft(Project& project, const Edit& edit, const Imagery& imagery, WorkerPool* helpers)
    : project_(project), edit_(edit), helpers_(helpers), image_(project.image(edit.image)), undo_{.image = edit.image} {
    const int thresholdBefore = image_.threshold;
    if (edit.threshold)
        undo_.threshold = std::exchange(image_.threshold, *edit.threshold);
    if (edit.scale)
        undo_.scale = std::exchange(image_.scale, *edit.scale);
    if (edit.roadDirection)
        undo_.roadDirection.emplace(std::exchange(image_.roadDirection, *edit.roadDirection));
    if (edit.plan)
        undo_.plan = project.plan();
    if (!edit.detected.empty())
        image_.error.clear();
    changeMarks();
    updateSkeleton(imagery, thresholdBefore);
    removeRecords(edit.removed);
    removeRecords(outdatedBoxes());
    if (edit.shapes)
        removeRecords(acceptancesTouched());
    addRecords(edit.added);
    if (edit.scale) {
        changedRecordArea_ = image_.bounds();
        for (const TileKey key : project_.tileKeys(image_.id, Layer::Skeleton))
            changedAreas_.push_back(maskGrid.areaOf(key));
    }
}

Packed Draft::tile(Layer layer, TileKey key) const {
    const std::array changed{&edit_.confidence, &marks_, &skeleton_};
    const SparseMask& tiles = *changed.at(static_cast<std::size_t>(layer));
    const auto found = tiles.find(key);
    return found != tiles.end() ? found->second : storedTile(layer, key);
}

Packed Draft::storedTile(Layer layer, TileKey key) const {
    const std::scoped_lock lock(projectMutex_);
    return project_.tile(image_.id, layer, key);
}

std::vector<Record> Draft::records(Record::Kind kind, cv::Rect area) const {
    std::vector<Record> records = project_.records(image_.id, kind, area);
    std::erase_if(records, [&](const Record& record) { return replaced_.contains(record.id); });
    for (const std::size_t i : addedIndex_.near(area))
        if (added_[i].kind == kind && !(boundsOf(added_[i].crack.centreline) & area).empty())
            records.push_back(added_[i]);
    std::ranges::stable_sort(records, {}, [](const Record& record) { return std::pair(record.id == 0, record.id); });
    return records;
}

void Draft::changeMarks() {
    for (const auto& [key, changes] : edit_.marks) {
        if (changes.empty())
            continue;
        cv::Mat1b marks = unpackTile(project_.tile(image_.id, Layer::Marks, key));
        if (Packed undo = packTile(applyChanges(unpackTile(changes), marks)); !undo.empty()) {
            undo_.marks[key] = std::move(undo);
            marks_[key] = packTile(marks);
        }
    }
}

std::set<TileKey> Draft::touchedTiles() const {
    std::set<TileKey> touched;
    for (const SparseMask* tiles : {&edit_.confidence, &marks_})
        std::ranges::copy(std::views::keys(*tiles), std::inserter(touched, touched.end()));
    if (undo_.threshold && undo_.threshold != edit_.threshold)
        std::ranges::copy(project_.tileKeys(image_.id, Layer::Confidence), std::inserter(touched, touched.end()));
    return touched;
}

void Draft::updateSkeleton(const Imagery& imagery, int thresholdBefore) {
    const SkeletonUpdate update{.before = {std::bind_front(&Draft::storedTile, this), thresholdBefore},
                                .after = {std::bind_front(&Draft::tile, this), image_.threshold},
                                .imagery = imagery,
                                .touched = touchedTiles(),
                                .seams = edit_.seams};
    auto [tiles, changed] = update.run(helpers_);
    skeleton_ = std::move(tiles);
    changedAreas_ = std::move(changed);
}

std::vector<Record> Draft::acceptancesTouched() const {
    cv::Rect area;
    std::vector<cv::Point2f> points;
    for (const auto* links : {&edit_.added, &edit_.removed})
        for (const Record& link : *links)
            for (const Vertex& end : link.crack.centreline)
                area |= around(points.emplace_back(end.position), 4);
    for (const TileKey key : std::views::keys(undo_.marks))
        area |= grown(maskGrid.areaOf(key), 4);

    MaskReader changed([this](TileKey key) { return undo_.marks.contains(key) ? undo_.marks.at(key) : Packed(); });
    const auto isTouched = [&](const Vertex& vertex) {
        const cv::Rect near = around(vertex.position, cvCeil(vertex.maskWidth / 2) + 3);
        const cv::Mat1b changes = (near & area).empty() ? cv::Mat1b() : changed.read(near);
        return (!changes.empty() && cv::hasNonZero(changes)) ||
               std::ranges::any_of(points, [&](cv::Point point) { return near.contains(point); });
    };
    std::vector<Record> touched = records(Record::Kind::Acceptance, area);
    std::erase_if(touched,
                  [&](const Record& record) { return std::ranges::none_of(record.crack.centreline, isTouched); });
    return touched;
}

std::vector<Record> Draft::outdatedBoxes() const {
    std::vector<Record> outdated;
    for (const cv::Rect cell : edit_.boxCells)
        for (Record& record : project_.records(image_.id, Record::Kind::FoundBox, cell))
            if (cell.contains(record.crack.anchor) && edit_.boxArea.contains(outlineOf(record.box()).anchor))
                outdated.push_back(std::move(record));
    return outdated;
}

void Draft::addRecords(std::vector<Record> records) {
    for (Record& record : records) {
        noteChange(record);
        addedIndex_.insert(boundsOf(record.crack.centreline), added_.size());
        added_.push_back(std::move(record));
    }
}

void Draft::removeRecords(std::vector<Record> records) {
    for (Record& record : records) {
        noteChange(record);
        undo_.added.push_back(std::move(record));
    }
}

void Draft::noteChange(const Record& record) {
    // Tracing looks well around each area, so a few of a long crack's vertices find all that lies on it.
    constexpr std::size_t vertexStep = 8;
    const Centreline& line = record.crack.centreline;
    replaced_.insert(record.id);
    if (!record.isAboutCracks())
        return;
    changedRecordArea_ |= boundsOf(line);
    for (std::size_t i = 0; i < line.size() + vertexStep - 1; i += vertexStep) {
        const Vertex& vertex = line[std::min(i, line.size() - 1)];
        changedAreas_.push_back(around(vertex.position, cvCeil(vertex.maskWidth)));
    }
}

Outcome Draft::store() {
    project_.saveTiles(image_.id, Layer::Confidence, edit_.confidence);
    project_.saveTiles(image_.id, Layer::Marks, marks_);
    project_.saveTiles(image_.id, Layer::Skeleton, skeleton_);
    for (const TileKey key : edit_.detected) {
        project_.markDetected(image_.id, key, edit_.model);
        project_.markSeen(image_.id, key, {});
    }
    for (const auto& [key, seen] : edit_.seen)
        project_.markSeen(image_.id, key, seen);
    if (edit_.plan)
        project_.setPlan(*edit_.plan);
    for (const Record& record : undo_.added)
        project_.removeRecord(record.id);
    undo_.removed = std::move(added_);
    for (Record& record : undo_.removed)
        project_.save(image_.id, record);

    Outcome outcome{image_, std::move(undo_)};
    for (const SparseMask* tiles : {&edit_.confidence, &std::as_const(marks_)})
        std::ranges::copy(std::views::keys(*tiles), std::back_inserter(outcome.tiles));
    return outcome;
}

} // namespace fissura
