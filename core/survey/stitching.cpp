#include "core/survey/stitching.h"

#include "core/raster/image_file.h"
#include "core/raster/sheet.h"
#include "core/survey/intake.h"

#include <boost/hash2/xxhash.hpp>

#include <format>
#include <set>

namespace fissura {

namespace fs = std::filesystem;

namespace {

constexpr auto mosaicFolder = ".fissura-mosaics";

std::string digestOf(const std::string& text) {
    boost::hash2::xxhash_64 hash;
    hash.update(text.data(), text.size());
    return std::format("{:016x}", hash.result());
}

/// What the tiles' names share, or else their folder's name.
std::string nameOf(const std::vector<Sheet>& tiles) {
    const std::string first = tiles.front().file.stem().string(), last = tiles.back().file.stem().string();
    std::string shared(first.begin(), std::ranges::mismatch(first, last).in1);
    shared.erase(shared.find_last_of("_- .") + 1);
    shared.erase(shared.find_last_not_of("_- .") + 1);
    return (shared.empty() ? tiles.front().file.parent_path().filename().string() : shared) + ".vrt";
}

/// Lets the project's earlier mosaics of these tiles, from before they moved or were all there, give way to `vrt`.
void supersede(Project& project, const std::set<Path>& tiles, const std::string& content, const Path& vrt) {
    for (const ImageEntry& image : project.images()) {
        if (image.file == vrt || image.file.parent_path().parent_path().filename() != mosaicFolder)
            continue;
        const std::vector<Path> sources = sourcesOf(image.file);
        const auto isAmongTiles = [&](const Path& source) { return tiles.contains(placeOf(source)); };
        if (project.setting("tiles of " + image.fingerprint) == content)
            relink(project, image.id, vrt);
        else if (!sources.empty() && std::ranges::all_of(sources, isAmongTiles) && !image.hasMarks &&
                 !project.hasRecords(image.id))
            project.removeImage(image.id);
    }
    project.setSetting("tiles of " + fingerprintOf(vrt), content);
}

/// Its name follows from where the tiles are, and its text also from what they hold, so that a change is noticed.
Path join(Project& project, const std::vector<Sheet>& tiles) {
    std::set<Path> files;
    std::string places, contents;
    for (const Sheet& tile : tiles) {
        files.insert(tile.file);
        places += project.relativePathOf(tile.file) + '\n';
        contents += std::format("{} {} {}\n", fingerprintOf(tile.file), tile.georeference.transform[0],
                                tile.georeference.transform[3]);
    }
    const Path vrt = fs::canonical(project.file()).parent_path() / mosaicFolder / digestOf(places) / nameOf(tiles);
    const std::string text = vrtOf(tiles, vrt.parent_path(), digestOf(contents));
    if (!fs::exists(vrt) || fs::is_empty(vrt) || readWhole(vrt) != text)
        writeWholeStream(vrt, [&](std::ostream& stream) { stream << text; });
    // Together they may be past the limits.
    openImage(vrt);
    Transaction transaction = project.write();
    supersede(project, files, digestOf(contents), vrt);
    transaction.commit();
    return vrt;
}

} // namespace

std::vector<Path> withTilesJoined(Project& project, const std::vector<Path>& files, const Monitor& monitor) {
    if (files.size() < 2)
        return files;
    std::vector<Sheet> sheets;
    for (const Path& file : std::set(files.begin(), files.end())) {
        monitor.throwIfStopped();
        if (auto sheet = Sheet::of(file); sheet && project.imagesAt(sheet->file).empty())
            sheets.push_back(std::move(*sheet));
    }
    std::map<Path, Path> mosaicOf;
    for (const std::vector<Sheet>& tiles : tileSetsAmong(sheets))
        try {
            const Path vrt = join(project, tiles);
            for (const Sheet& tile : tiles)
                mosaicOf[tile.file] = vrt;
            monitor.notice(std::format("{} adjoining tiles in {} are read as one mosaic, {}", tiles.size(),
                                       tiles.front().file.parent_path().string(), vrt.filename().string()));
        } catch (const DatabaseError&) {
            throw;
        } catch (const FileError& error) {
            monitor.notice(std::string(error.what()) + ". The tiles are added one by one");
        }
    if (mosaicOf.empty())
        return files;
    std::vector<Path> joined;
    std::set<Path> listed;
    for (const Path& file : files)
        if (const auto found = mosaicOf.find(placeOf(file)); found == mosaicOf.end())
            joined.push_back(file);
        else if (listed.insert(found->second).second)
            joined.push_back(found->second);
    return joined;
}

bool holdsAnyOf(Project& project, const std::vector<Path>& files) {
    std::set<Path> held;
    for (const ImageEntry& image : project.images()) {
        held.insert(image.file);
        for (const Path& tile : sourcesOf(image.file))
            held.insert(placeOf(tile));
    }
    return std::ranges::any_of(files, [&](const Path& file) { return held.contains(placeOf(file)); });
}

} // namespace fissura
