#pragma once

#include "core/mask/sparse_mask.h"
#include "core/store/database.h"
#include "core/store/image_entry.h"
#include "core/store/record.h"

namespace fissura {

enum class Layer { Confidence, Marks, Skeleton };

/// A connection to a project file. Each thread opens its own, and other processes may have theirs.
class Project {
public:
    enum class Mode { Open, OpenOrCreate };
    static constexpr auto extension = ".fissura";

    explicit Project(const Path& file, Mode mode = Mode::Open);

    const Path& file() const { return database_.file(); }
    /// From the project's folder, with forward slashes.
    std::string relativePathOf(const Path& file) const { return file.lexically_proximate(folder_).generic_string(); }

    Transaction read() { return {database_, Transaction::Kind::Read}; }
    Transaction write() { return {database_, Transaction::Kind::Write}; }

    /// Changes whenever another connection commits.
    std::int64_t dataVersion() { return database_.integer("PRAGMA data_version"); }

    /// Empty if it was never set.
    std::string setting(const std::string& name);
    void setSetting(const std::string& name, const std::string& value);

    std::vector<ImageEntry> images();
    ImageEntry image(ImageId id);
    std::vector<ImageEntry> imagesAt(const Path& file);
    std::vector<ImageEntry> imagesWith(const std::string& fingerprint);
    /// Adds it if it has no id, and advances its revision.
    void save(ImageEntry& image);
    /// With its masks, findings and records.
    void removeImage(ImageId id);

    /// Empty if the tile is blank.
    Packed tile(ImageId image, Layer layer, TileKey key);
    std::vector<TileKey> tileKeys(ImageId image, Layer layer);
    void saveTiles(ImageId image, Layer layer, const SparseMask& tiles);

    /// The tiles of `networkGrid` that have been through detection, each with its model's fingerprint.
    std::map<TileKey, std::string> detected(ImageId image);
    void markDetected(ImageId image, TileKey key, const std::string& model);
    /// Their confidence stays until detection replaces it.
    void forgetDetected(ImageId image);

    /// Those whose bounds touch `area`, oldest first.
    std::vector<Record> records(ImageId image, Record::Kind kind, cv::Rect area);
    bool hasRecords(ImageId image);
    /// Gives it an id if it has none.
    void save(ImageId image, Record& record);
    void removeRecord(std::int64_t id);

    /// Those whose anchor lies in `area`, from the top down.
    std::vector<Finding> findings(ImageId image, cv::Rect area);
    /// Gives it an id if it has none.
    void save(ImageId image, Finding& finding);
    void removeFinding(FindingId id);

private:
    template <class... Parameters>
    std::vector<ImageEntry> imagesWhere(const std::string& condition, const Parameters&... parameters);

    Database database_;
    Path folder_;
};

} // namespace fissura
