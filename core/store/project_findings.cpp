// The part of `Project` that keeps findings and records, which share the columns of a crack and a remark.
#include "core/base/names.h"
#include "core/store/project.h"

#include <algorithm>
#include <limits>

namespace fissura {

namespace {

static_assert(sizeof(Vertex) == 4 * sizeof(float), "a centreline is stored as it lies in memory");

template <class... Leading>
void saveWith(Database& database, const std::string& sql, const Crack& crack, const Remark& remark,
              const Leading&... leading) {
    database.execute(sql, leading..., crack.anchor.x, crack.anchor.y, double{crack.maskWidthMax},
                     double{crack.confidence}, crack.widthResolved ? 1 : 0, std::as_bytes(std::span(crack.centreline)),
                     remark.type, nameIn(severityNames, remark.severity), remark.note);
}

void readInto(Crack& crack, Remark& remark, Rows& rows, const Path& file) {
    crack.anchor = {rows.smallInteger(), rows.smallInteger()};
    crack.maskWidthMax = static_cast<float>(rows.real());
    crack.confidence = static_cast<float>(rows.real());
    crack.widthResolved = rows.integer() != 0;
    crack.centreline = rows.array<Vertex>();
    remark = {rows.text(), valueIn<Severity>(severityNames, rows.text()), rows.text()};
    if (crack.centreline.empty())
        throw DatabaseError(file, "the project is damaged: a crack has no centreline");
}

template <class Whole>
std::optional<double> part(const std::optional<Whole>& whole, double Whole::* member) {
    return whole ? std::optional((*whole).*member) : std::nullopt;
}

} // namespace

std::vector<Record> Project::records(ImageId image, Record::Kind kind, cv::Rect area) {
    std::vector<Record> records;
    // Most records are short, so the index need only be searched just above the area for them.
    for (const auto& [tall, highest] : {std::pair{0, area.y - 512}, std::pair{1, std::numeric_limits<int>::min()}})
        for (Rows rows = database_.query(R"(
                SELECT id, x_px, y_px, mask_width_max_px, confidence, width_resolved, centreline, type, severity, note
                FROM records WHERE image = ? AND kind = ? AND (y_max - y_min > 512) = ?
                    AND y_min >= ? AND y_min < ? AND y_max > ? AND x_min < ? AND x_max > ?)",
                                         image, nameIn(recordKindNames, kind), tall, highest, area.br().y, area.y,
                                         area.br().x, area.x);
             rows.next();) {
            Record& record = records.emplace_back(rows.integer(), kind);
            readInto(record.crack, record.remark, rows, file());
        }
    std::ranges::sort(records, {}, &Record::id);
    return records;
}

bool Project::hasRecords(ImageId image) {
    return database_.integer("SELECT EXISTS (SELECT 1 FROM records WHERE image = ?)", image) != 0;
}

void Project::save(ImageId image, Record& record) {
    const cv::Rect bounds = boundsOf(record.crack.centreline);
    saveWith(database_, "REPLACE INTO records VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
             record.crack, record.remark, record.id, image, nameIn(recordKindNames, record.kind), bounds.x, bounds.y,
             bounds.br().x, bounds.br().y);
    record.id = database_.lastInsertedId();
}

void Project::removeRecord(std::int64_t id) {
    database_.execute("DELETE FROM records WHERE id = ?", id);
}

std::vector<Finding> Project::findings(ImageId image, cv::Rect area) {
    std::vector<Finding> findings;
    for (Rows rows = database_.query(R"(
            SELECT id, status, length_m, width_mean_m, width_max_m, lon, lat,
                x_px, y_px, mask_width_max_px, confidence, width_resolved, centreline, type, severity, note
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
    saveWith(database_, "REPLACE INTO findings VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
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
