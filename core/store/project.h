#pragma once

#include "core/assess/plan.h"
#include "core/mask/sparse_mask.h"
#include "core/store/database.h"
#include "core/store/image_entry.h"
#include "core/store/model_kind.h"
#include "core/store/record.h"
#include "core/store/seen.h"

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

    /// Brings all that was written into the project's one file, which closing it does too, but without a word if it
    /// fails.
    void checkpoint() { database_.execute("PRAGMA wal_checkpoint(TRUNCATE)"); }

    std::map<std::string, std::string> settings();
    /// Empty if it was never set.
    std::string setting(const std::string& name);
    void setSetting(const std::string& name, const std::string& value);

    Plan plan();
    void setPlan(const Plan& plan);

    /// The project keeps a copy of each model that it is given. An empty path goes back to the one that ships.
    void useModel(ModelKind kind, const Path& model);
    /// Both are empty while it uses the one that ships.
    std::string modelFingerprint(ModelKind kind);
    std::vector<std::uint8_t> model(ModelKind kind);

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

    /// The tiles of `networkGrid` that have a result, from detection or from an imported mask.
    std::map<TileKey, Seen> seen(ImageId image);
    void markSeen(ImageId image, TileKey key, const Seen& seen);

    /// Those whose bounds touch `area`, oldest first.
    std::vector<Record> records(ImageId image, Record::Kind kind, cv::Rect area);
    std::vector<Record> records(ImageId image);
    std::optional<Record> record(ImageId image, std::int64_t id);
    /// Whether it has any of the inspector's.
    bool hasRecords(ImageId image);
    /// Whether every type and note in the project is plain ASCII.
    bool remarksAreAscii();
    /// Gives it an id if it has none. No finding has the same, since a box is known by its record's.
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
    template <class... Parameters>
    std::vector<Record> recordsWhere(const std::string& condition, const Parameters&... parameters);

    Database database_;
    Path folder_;
};

} // namespace fissura
