#pragma once

#include "core/mask/box_index.h"
#include "core/survey/edit.h"

#include <set>

namespace fissura {

/// An image's layers and records as they will be once an edit is stored.
class Draft {
public:
    Draft(Project& project, const Edit& edit, const Imagery& imagery, WorkerPool* helpers);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    const ImageEntry& image() const { return image_; }
    WorkerPool* helpers() const { return helpers_; }
    Packed tile(Layer layer, TileKey key) const;
    std::vector<Record> records(Record::Kind kind, cv::Rect area) const;

    void addRecords(std::vector<Record> records);

    /// Where cracks may have changed.
    const std::vector<cv::Rect>& changedAreas() const { return changedAreas_; }
    /// Where accepted and rejected findings may have changed.
    cv::Rect changedRecordArea() const { return changedRecordArea_; }

    /// Writes all but the findings and the image's own row.
    Outcome store();

private:
    Packed storedTile(Layer layer, TileKey key) const;
    void changeMarks();
    std::set<TileKey> touchedTiles() const;
    void updateSkeleton(const Imagery& imagery, int thresholdBefore);
    std::vector<Record> acceptancesTouched() const;
    std::vector<Record> outdatedBoxes() const;
    void removeRecords(std::vector<Record> records);
    void noteChange(const Record& record);

    Project& project_;
    const Edit& edit_;
    WorkerPool* helpers_;
    ImageEntry image_;
    Edit undo_;
    /// Helpers share the connection.
    mutable std::mutex projectMutex_;
    SparseMask marks_, skeleton_;
    std::vector<Record> added_;
    BoxIndex<std::size_t> addedIndex_;
    /// The ids of the stored records that are removed or added anew.
    std::set<std::int64_t> replaced_;
    std::vector<cv::Rect> changedAreas_;
    cv::Rect changedRecordArea_;
};

} // namespace fissura
