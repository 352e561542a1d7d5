#include "core/store/project.h"

#include "core/base/names.h"
#include "core/store/schema.h"

namespace fissura {

namespace fs = std::filesystem;

namespace {

constexpr std::array<std::string_view, 3> layerNames{"confidence", "marks", "skeleton"};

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
        image.tally = {rows.integer(), rows.integer(), rows.integer(), rows.real(), rows.real()};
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
    database_.execute(R"(
        INSERT INTO images VALUES
            (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18)
        ON CONFLICT DO UPDATE SET
            (path, absolute_path, fingerprint, width, height, geotransform, crs, scale_source, gsd_mm, threshold, error,
             revision, findings, pending, rejected, crack_length_px, crack_length_m) =
            (?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18))",
                      image.id, relativePathOf(image.file), image.file.generic_string(), image.fingerprint,
                      image.size.width, image.size.height,
                      georeference ? std::as_bytes(std::span<const double>(georeference->transform))
                                   : std::span<const std::byte>(),
                      georeference ? georeference->crs : "", nameIn(scaleSourceNames, image.scale.source),
                      image.scale.gsdMm, image.threshold, image.error, ++image.revision, image.tally.findings,
                      image.tally.pending, image.tally.rejected, image.tally.crackPixels, image.tally.crackMetres);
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

} // namespace fissura
