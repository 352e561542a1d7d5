// The part of `Project` that keeps findings and records, which share the columns of a crack and a remark.
#include "core/base/names.h"
#include "core/store/project.h"

#include <algorithm>
#include <limits>

namespace fissura {

namespace {

static_assert(sizeof(Vertex) == 4 * sizeof(float), "a centreline is stored as it lies in memory");

const std::string crackColumns =
    "x_px, y_px, mask_width_max_px, confidence, width_resolved, centreline, type, severity, note";
const std::string givenOrNextId =
    "coalesce(nullif(?, 0), (SELECT max(seq) + 1 FROM sqlite_sequence WHERE name IN ('findings', 'records')))";

template <class... Leading>
void saveWith(Database& database, const std::string& sql, const Crack& crack, const Remark& remark,
              const Leading&... leading) {
    database.execute(sql, leading..., crack.anchor.x, crack.anchor.y, double{crack.maskWidthMax},
                     double{crack.confidence}, crack.widthResolved ? 1 : 0, std::as_bytes(std::span(crack.centreline)),
                     remark.type, nameIn(severityNames, remark.severity), remark.note);
}

/// A blob has no checksum. These limits are far beyond any image and brush, and what is not a number fails them.
bool isPossible(const Vertex& vertex) {
    const auto isWidth = [](float width) { return width >= 0 && width <= 4096; };
    return cv::norm(vertex.position) < 1e8 && isWidth(vertex.width) && isWidth(vertex.maskWidth);
}

void readInto(Crack& crack, Remark& remark, Rows& rows, const Path& file) {
    crack.anchor = {rows.smallInteger(), rows.smallInteger()};
    crack.maskWidthMax = static_cast<float>(rows.real());
    crack.confidence = static_cast<float>(rows.real());
    crack.widthResolved = rows.integer() != 0;
    crack.centreline = rows.array<Vertex>();
    remark = {rows.text(), valueIn<Severity>(severityNames, rows.text()), rows.text()};
    if (crack.centreline.empty() || !std::ranges::all_of(crack.centreline, isPossible))
        throw DatabaseError(file, "the project is damaged: a crack has no usable centreline");
}

} // namespace

template <class... Parameters>
std::vector<Record> Project::recordsWhere(const std::string& condition, const Parameters&... parameters) {
    std::vector<Record> records;
    const std::string select = "SELECT id, kind, status, class, " + crackColumns + " FROM records WHERE " + condition;
    for (Rows rows = database_.query(select, parameters...); rows.next();) {
        Record& record = records.emplace_back(rows.integer());
        record.kind = valueIn<Record::Kind>(recordKindNames, rows.text());
        record.status = valueIn<Status>(statusNames, rows.text());
        if (const std::string label = rows.text(); !label.empty())
            record.label = valueIn<BoxClass>(boxClassNames, label);
        readInto(record.crack, record.remark, rows, file());
    }
    return records;
}

std::vector<Record> Project::records(ImageId image, Record::Kind kind, cv::Rect area) {
    std::vector<Record> records;
    // Most records are short, so the index need only be searched just above the area for them.
    for (const auto& [tall, highest] : {std::pair{0, area.y - 512}, std::pair{1, std::numeric_limits<int>::min()}})
        std::ranges::move(recordsWhere(R"(image = ? AND kind = ? AND (y_max - y_min > 512) = ?
                              AND y_min >= ? AND y_min < ? AND y_max > ? AND x_min < ? AND x_max > ?)",
                                       image, nameIn(recordKindNames, kind), tall, highest, area.br().y, area.y,
                                       area.br().x, area.x),
                          std::back_inserter(records));
    std::ranges::sort(records, {}, &Record::id);
    return records;
}

std::vector<Record> Project::records(ImageId image) {
    return recordsWhere("image = ? ORDER BY id", image);
}

std::optional<Record> Project::record(ImageId image, std::int64_t id) {
    std::vector<Record> found = recordsWhere("id = ? AND image = ?", id, image);
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

bool Project::hasRecords(ImageId image) {
    return database_.integer("SELECT EXISTS (SELECT 1 FROM records WHERE image = ? AND kind != 'found_box')", image) !=
           0;
}

bool Project::remarksAreAscii() {
    return database_.integer("SELECT count(*) FROM records WHERE length(type || note) != octet_length(type || note)") ==
           0;
}

void Project::save(ImageId image, Record& record) {
    const cv::Rect bounds = boundsOf(record.crack.centreline);
    saveWith(database_,
             "REPLACE INTO records (id, image, kind, status, class, x_min, y_min, x_max, y_max, " + crackColumns +
                 ") VALUES (" + givenOrNextId + ", ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
             record.crack, record.remark, record.id, image, nameIn(recordKindNames, record.kind),
             nameIn(statusNames, record.status), record.label ? nameIn(boxClassNames, *record.label) : "", bounds.x,
             bounds.y, bounds.br().x, bounds.br().y);
    record.id = database_.lastInsertedId();
}

void Project::removeRecord(std::int64_t id) {
    database_.execute("DELETE FROM records WHERE id = ?", id);
}

std::vector<Finding> Project::findings(ImageId image, cv::Rect area) {
    std::vector<Finding> findings;
    for (Rows rows =
             database_.query("SELECT id, status, length_m, width_mean_m, width_max_m, lon, lat, " + crackColumns + R"(
            FROM findings WHERE image = ? AND y_px >= ? AND y_px < ? AND x_px >= ? AND x_px < ? ORDER BY y_px, x_px)",
                             image, area.y, area.br().y, area.x, area.br().x);
         rows.next();) {
        Finding& finding = findings.emplace_back(rows.integer());
        finding.status = valueIn<Status>(statusNames, rows.text());
        if (!(rows.skipNull() && rows.skipNull() && rows.skipNull()))
            finding.metres = Extent{rows.real(), rows.real(), rows.real()};
        if (!(rows.skipNull() && rows.skipNull()))
            finding.position = LonLat{rows.real(), rows.real()};
        readInto(finding.crack, finding.remark, rows, file());
        finding.pixels = extentOf(finding.crack.centreline);
    }
    return findings;
}

void Project::save(ImageId image, Finding& finding) {
    saveWith(database_,
             "REPLACE INTO findings VALUES (" + givenOrNextId + ", ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
             finding.crack, finding.remark, finding.id, image, nameIn(statusNames, finding.status),
             part(finding.metres, &Extent::length), part(finding.metres, &Extent::meanWidth),
             part(finding.metres, &Extent::maxWidth), part(finding.position, &LonLat::longitude),
             part(finding.position, &LonLat::latitude));
    finding.id = database_.lastInsertedId();
}

void Project::removeFinding(FindingId id) {
    database_.execute("DELETE FROM findings WHERE id = ?", id);
}

} // namespace fissura
