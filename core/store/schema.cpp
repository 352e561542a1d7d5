#include "core/store/schema.h"

#include <format>

namespace fissura {

namespace {

/// "Fiss".
constexpr int applicationId = 0x46697373;

// Each script makes the next format from the one before. docs/project-file.md describes the result.
constexpr std::array upgrades{R"(
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE images (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    path TEXT NOT NULL, absolute_path TEXT NOT NULL, fingerprint TEXT NOT NULL,
    width INTEGER NOT NULL, height INTEGER NOT NULL, geotransform BLOB, crs TEXT NOT NULL,
    scale_source TEXT NOT NULL, gsd_mm REAL NOT NULL, threshold INTEGER NOT NULL,
    error TEXT NOT NULL, revision INTEGER NOT NULL,
    findings INTEGER NOT NULL, pending INTEGER NOT NULL, rejected INTEGER NOT NULL,
    crack_length_px REAL NOT NULL, crack_length_m REAL NOT NULL);
CREATE INDEX images_by_path ON images (path);
CREATE INDEX images_by_absolute_path ON images (absolute_path);
CREATE INDEX images_by_fingerprint ON images (fingerprint);

CREATE TABLE tiles (
    image INTEGER NOT NULL REFERENCES images ON DELETE CASCADE,
    layer TEXT NOT NULL, row INTEGER NOT NULL, col INTEGER NOT NULL, data BLOB NOT NULL,
    PRIMARY KEY (image, layer, row, col));

CREATE TABLE detected (
    image INTEGER NOT NULL REFERENCES images ON DELETE CASCADE,
    row INTEGER NOT NULL, col INTEGER NOT NULL, model TEXT NOT NULL,
    PRIMARY KEY (image, row, col)) WITHOUT ROWID;

CREATE TABLE records (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    image INTEGER NOT NULL REFERENCES images ON DELETE CASCADE, kind TEXT NOT NULL,
    x_min INTEGER NOT NULL, y_min INTEGER NOT NULL, x_max INTEGER NOT NULL, y_max INTEGER NOT NULL,
    x_px INTEGER NOT NULL, y_px INTEGER NOT NULL, mask_width_max_px REAL NOT NULL, confidence REAL NOT NULL,
    width_resolved INTEGER NOT NULL, centreline BLOB NOT NULL,
    type TEXT NOT NULL, severity TEXT NOT NULL, note TEXT NOT NULL);
CREATE INDEX records_by_place ON records (image, kind, y_max - y_min > 512, y_min, y_max, x_min, x_max);

CREATE TABLE findings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    image INTEGER NOT NULL REFERENCES images ON DELETE CASCADE, status TEXT NOT NULL,
    length_m REAL, width_mean_m REAL, width_max_m REAL, lon REAL, lat REAL,
    x_px INTEGER NOT NULL, y_px INTEGER NOT NULL, mask_width_max_px REAL NOT NULL, confidence REAL NOT NULL,
    width_resolved INTEGER NOT NULL, centreline BLOB NOT NULL,
    type TEXT NOT NULL, severity TEXT NOT NULL, note TEXT NOT NULL);
CREATE INDEX findings_by_place ON findings (image, y_px, x_px);
)",
                              R"(
ALTER TABLE images DROP findings;
ALTER TABLE images DROP pending;
ALTER TABLE images DROP rejected;
ALTER TABLE images DROP crack_length_px;
ALTER TABLE images DROP crack_length_m;
ALTER TABLE images ADD camera_lon REAL;
ALTER TABLE images ADD camera_lat REAL;
ALTER TABLE images ADD heading_deg REAL;
ALTER TABLE images ADD tilt_deg REAL NOT NULL DEFAULT 0;
ALTER TABLE images ADD focal_px REAL;
ALTER TABLE images ADD range_m REAL;
ALTER TABLE images ADD altitude_m REAL;
ALTER TABLE images ADD road_direction_deg REAL;
ALTER TABLE records ADD status TEXT NOT NULL DEFAULT 'pending';
ALTER TABLE records ADD class TEXT NOT NULL DEFAULT '';

CREATE TABLE seen (
    image INTEGER NOT NULL REFERENCES images ON DELETE CASCADE,
    row INTEGER NOT NULL, col INTEGER NOT NULL, cells BLOB, road INTEGER NOT NULL,
    PRIMARY KEY (image, row, col)) WITHOUT ROWID;
INSERT INTO seen SELECT image, row, col, NULL, 0 FROM detected;

CREATE TABLE models (fingerprint TEXT PRIMARY KEY, data BLOB NOT NULL);
)"};

/// Zero for a file that is still empty. Throws unless the file is a project that we can read.
std::size_t formatOf(Database& database, bool create) {
    const auto id = database.integer("PRAGMA application_id");
    const auto format = database.integer("PRAGMA user_version");
    if (create && id == 0 && database.integer("SELECT count(*) FROM sqlite_schema") == 0)
        return 0;
    if (id != applicationId || format < 1)
        throw DatabaseError(database.file(), "not a Fissura project");
    if (format > std::ssize(upgrades))
        throw DatabaseError(
            database.file(),
            std::format("saved by a newer Fissura, in format {}; this one reads up to {}", format, upgrades.size()));
    return format;
}

void upgrade(Database& database, bool create) try {
    Transaction transaction(database, Transaction::Kind::Write);
    // Another process may have been first.
    for (const char* script : std::span(upgrades).subspan(formatOf(database, create)))
        database.executeScript(script);
    database.executeScript(
        std::format("PRAGMA application_id = {}; PRAGMA user_version = {}", applicationId, upgrades.size()));
    transaction.commit();
} catch (const DatabaseError&) {
    // The disk had no room for a new project, and an empty file would only be refused later.
    if (std::error_code ignored; std::filesystem::file_size(database.file(), ignored) == 0)
        std::filesystem::remove(database.file(), ignored);
    throw;
}

} // namespace

void prepareSchema(Database& database, bool create) {
    const auto isCurrent = [&] {
        const Transaction snapshot(database, Transaction::Kind::Read);
        return formatOf(database, create) == upgrades.size();
    };
    if (!isCurrent())
        upgrade(database, create);
    try {
        database.execute("PRAGMA journal_mode = WAL");
    } catch (const DatabaseError&) { // NOLINT(bugprone-empty-catch)
        // The file is read-only or another process is making the same switch. Both journals are safe.
    }
}

} // namespace fissura
