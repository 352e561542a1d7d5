#include "core/store/schema.h"

#include <format>

namespace fissura {

namespace {

/// "Fiss".
constexpr int applicationId = 0x46697373;
constexpr int formatVersion = 1;

// docs/project-file.md describes these tables.
constexpr auto tables = R"(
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
)";

bool isEmpty(Database& database) {
    return database.integer("SELECT count(*) FROM sqlite_schema") == 0 &&
           database.integer("PRAGMA application_id") == 0;
}

} // namespace

void prepareSchema(Database& database, bool create) {
    if (create && isEmpty(database)) {
        Transaction transaction(database, Transaction::Kind::Write);
        // Another process may have been first.
        if (isEmpty(database))
            database.executeScript(std::format("PRAGMA application_id = {}; PRAGMA user_version = {}; {}",
                                               applicationId, formatVersion, tables));
        transaction.commit();
    }
    if (database.integer("PRAGMA application_id") != applicationId)
        throw DatabaseError(database.file(), "not a Fissura project");
    if (const auto version = database.integer("PRAGMA user_version"); version > formatVersion)
        throw DatabaseError(
            database.file(),
            std::format("saved by a newer Fissura, in format {}; this one reads up to {}", version, formatVersion));
    try {
        database.execute("PRAGMA journal_mode = WAL");
    } catch (const DatabaseError&) { // NOLINT(bugprone-empty-catch)
        // The file is read-only or another process is making the same switch. Both journals are safe.
    }
}

} // namespace fissura
