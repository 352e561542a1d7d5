#include "core/store/project.h"

#include "core/base/names.h"
#include "core/store/schema.h"

namespace fissura {

namespace fs = std::filesystem;

namespace {

constexpr std::array<std::string_view, 3> layerNames{"confidence", "marks", "skeleton"};

constexpr auto planSetting = "plan";

const char* modelSettingOf(ModelKind kind) {
    return kind == ModelKind::Masks ? "mask_model" : "box_model";
}

/// This must not open the file: closing it again would drop the locks of this process's other connections.
Path checked(const Path& file, Project::Mode mode) {
    if (fs::is_directory(file))
        throw FileError(file, "this is a folder, not a project file");
    if (!fs::exists(file) && mode == Project::Mode::Open)
        throw FileError(file, "there is no such project");
    std::error_code leftForSqliteToReport;
    fs::create_directories(fs::absolute(file).parent_path(), leftForSqliteToReport);
    return file;
}

} // namespace

Project::Project(const Path& file, Mode mode)
    : database_(checked(file, mode), mode == Mode::OpenOrCreate), folder_(fs::canonical(file).parent_path()) {
    prepareSchema(database_, mode == Mode::OpenOrCreate);
}

std::map<std::string, std::string> Project::settings() {
    std::map<std::string, std::string> all;
    for (Rows rows = database_.query("SELECT name, value FROM settings"); rows.next();)
        all.insert({rows.text(), rows.text()});
    return all;
}

std::string Project::setting(const std::string& name) {
    Rows rows = database_.query("SELECT value FROM settings WHERE name = ?", name);
    return rows.next() ? rows.text() : "";
}

void Project::setSetting(const std::string& name, const std::string& value) {
    database_.execute("REPLACE INTO settings VALUES (?, ?)", name, value);
}

template <class... Parameters>
std::vector<ImageEntry> Project::imagesWhere(const std::string& condition, const Parameters&... parameters) {
    const std::string select = R"(
        SELECT *, (SELECT count(*) FROM detected WHERE image = id),
            EXISTS (SELECT 1 FROM tiles WHERE image = id AND layer = 'marks'),
            EXISTS (SELECT 1 FROM tiles WHERE image = id AND layer = 'confidence')
        FROM images WHERE )";
    std::vector<ImageEntry> images;
    for (Rows rows = database_.query(select + condition + " ORDER BY id", parameters...); rows.next();) {
        ImageEntry& image = images.emplace_back();
        image.id = rows.integer();
        // The project may have moved with its imagery, or by itself.
        image.file = (folder_ / rows.text()).lexically_normal();
        if (const Path original = rows.text(); original != image.file) {
            std::error_code unreachable;
            if (!fs::exists(image.file, unreachable) && fs::exists(original, unreachable))
                image.file = original;
        }
        image.fingerprint = rows.text();
        image.size.width = rows.smallInteger();
        image.size.height = rows.smallInteger();
        const auto transform = rows.array<decltype(Georeference::transform)>();
        if (std::string crs = rows.text(); !transform.empty())
            image.georeference = {transform.front(), std::move(crs)};
        image.scale = {valueIn<ScaleSource>(scaleSourceNames, rows.text()), rows.real()};
        image.threshold = rows.smallInteger();
        image.error = rows.text();
        image.revision = rows.integer();
        const auto longitude = rows.optionalReal(), latitude = rows.optionalReal();
        image.camera = {longitude && latitude ? std::optional(LonLat{*longitude, *latitude}) : std::nullopt,
                        rows.optionalReal(),
                        rows.real(),
                        rows.optionalReal(),
                        rows.optionalReal(),
                        rows.optionalReal()};
        image.roadDirection = rows.optionalReal();
        image.detectedTiles = rows.integer();
        image.hasMarks = rows.integer() != 0;
        image.hasConfidence = rows.integer() != 0;
    }
    return images;
}

std::vector<ImageEntry> Project::images() {
    return imagesWhere("true");
}

ImageEntry Project::image(ImageId id) {
    auto found = imagesWhere("id = ?", id);
    if (found.empty())
        throw FileError(file(), "the image is no longer in the project");
    return std::move(found.front());
}

std::vector<ImageEntry> Project::imagesAt(const Path& file) {
    auto found = imagesWhere("path = ? OR absolute_path = ?", relativePathOf(file), file.generic_string());
    std::erase_if(found, [&](const ImageEntry& image) { return image.file != file; });
    return found;
}

std::vector<ImageEntry> Project::imagesWith(const std::string& fingerprint) {
    return imagesWhere("fingerprint = ?", fingerprint);
}

void Project::save(ImageEntry& image) {
    const auto& georeference = image.georeference;
    const Camera& camera = image.camera;
    database_.execute(
        R"(
        INSERT INTO images VALUES
            (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20, ?21)
        ON CONFLICT DO UPDATE SET
            (path, absolute_path, fingerprint, width, height, geotransform, crs, scale_source, gsd_mm, threshold, error,
             revision, camera_lon, camera_lat, heading_deg, tilt_deg, focal_px, range_m, altitude_m,
             road_direction_deg) =
            (?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20, ?21))",
        image.id, relativePathOf(image.file), image.file.generic_string(), image.fingerprint, image.size.width,
        image.size.height,
        georeference ? std::as_bytes(std::span<const double>(georeference->transform)) : std::span<const std::byte>(),
        georeference ? georeference->crs : "", nameIn(scaleSourceNames, image.scale.source), image.scale.gsdMm,
        image.threshold, image.error, ++image.revision, part(camera.position, &LonLat::longitude),
        part(camera.position, &LonLat::latitude), camera.heading, camera.tilt, camera.focalLength, camera.range,
        camera.altitude, image.roadDirection);
    if (image.id == 0)
        image.id = database_.lastInsertedId();
}

void Project::removeImage(ImageId id) {
    database_.execute("DELETE FROM images WHERE id = ?", id);
}

Packed Project::tile(ImageId image, Layer layer, TileKey key) {
    Rows rows = database_.query("SELECT data FROM tiles WHERE (image, layer, row, col) = (?, ?, ?, ?)", image,
                                nameIn(layerNames, layer), key.row, key.column);
    return rows.next() ? rows.array<std::uint8_t>() : Packed();
}

std::vector<TileKey> Project::tileKeys(ImageId image, Layer layer) {
    std::vector<TileKey> keys;
    for (Rows rows = database_.query("SELECT row, col FROM tiles WHERE image = ? AND layer = ? ORDER BY row, col",
                                     image, nameIn(layerNames, layer));
         rows.next();)
        keys.push_back({rows.smallInteger(), rows.smallInteger()});
    return keys;
}

void Project::saveTiles(ImageId image, Layer layer, const SparseMask& tiles) {
    const std::string_view name = nameIn(layerNames, layer);
    for (const auto& [key, data] : tiles)
        if (data.empty())
            database_.execute("DELETE FROM tiles WHERE (image, layer, row, col) = (?, ?, ?, ?)", image, name, key.row,
                              key.column);
        else
            database_.execute("REPLACE INTO tiles VALUES (?, ?, ?, ?, ?)", image, name, key.row, key.column,
                              std::as_bytes(std::span(data)));
}

std::map<TileKey, std::string> Project::detected(ImageId image) {
    std::map<TileKey, std::string> models;
    for (Rows rows = database_.query("SELECT row, col, model FROM detected WHERE image = ?", image); rows.next();) {
        const TileKey key{rows.smallInteger(), rows.smallInteger()};
        models[key] = rows.text();
    }
    return models;
}

void Project::markDetected(ImageId image, TileKey key, const std::string& model) {
    database_.execute("REPLACE INTO detected VALUES (?, ?, ?, ?)", image, key.row, key.column, model);
}

void Project::forgetDetected(ImageId image) {
    database_.execute("DELETE FROM detected WHERE image = ?", image);
}

std::map<TileKey, Seen> Project::seen(ImageId image) {
    std::map<TileKey, Seen> tiles;
    for (Rows rows = database_.query("SELECT row, col, cells, road FROM seen WHERE image = ?", image); rows.next();) {
        const TileKey key{rows.smallInteger(), rows.smallInteger()};
        tiles[key] = {rows.array<std::uint8_t>(), rows.integer()};
    }
    return tiles;
}

void Project::markSeen(ImageId image, TileKey key, const Seen& seen) {
    database_.execute("REPLACE INTO seen VALUES (?, ?, ?, ?, ?)", image, key.row, key.column,
                      std::as_bytes(std::span(seen.cells)), seen.road);
}

Plan Project::plan() {
    try {
        return Plan::fromJson(setting(planSetting));
    } catch (const std::invalid_argument& error) {
        throw DatabaseError(file(), std::string("the project is damaged: its plan cannot be read: ") + error.what());
    }
}

void Project::setPlan(const Plan& plan) {
    setSetting(planSetting, plan.toJson());
}

std::vector<std::uint8_t> Project::model(ModelKind kind) {
    Rows rows = database_.query("SELECT data FROM models WHERE fingerprint = ?", modelFingerprint(kind));
    return rows.next() ? rows.array<std::uint8_t>() : std::vector<std::uint8_t>();
}

std::string Project::modelFingerprint(ModelKind kind) {
    return setting(modelSettingOf(kind));
}

void Project::useModel(ModelKind kind, const Path& model) {
    Transaction transaction = write();
    const std::string fingerprint = model.empty() ? "" : fingerprintOf(model);
    if (!model.empty()) {
        const std::string bytes = readWhole(model);
        database_.execute("REPLACE INTO models VALUES (?, ?)", fingerprint, std::as_bytes(std::span(bytes)));
    }
    setSetting(modelSettingOf(kind), fingerprint);
    transaction.commit();
}

} // namespace fissura
