#include "core/survey/image_search.h"

#include "core/base/numbers.h"
#include "core/raster/raster.h"
#include "core/raster/sheet.h"

#include <chrono>
#include <format>
#include <regex>
#include <set>

namespace fissura {

namespace fs = std::filesystem;

namespace {

/// The files that are left out, each with what it is.
using Omissions = std::map<Path, std::string>;

std::set<Path> filesBelow(const Path& folder, Omissions& omitted) {
    std::set<Path> files;
    for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
        const std::string name = entry->path().filename().string();
        std::error_code error;
        if (name.starts_with('.') || name == "masks") {
            entry.disable_recursion_pending();
        } else if (!entry->is_directory(error)) {
            files.insert(entry->path());
        } else if (fs::directory_iterator(entry->path(), error) == fs::directory_iterator() && error) {
            omitted[entry->path()] = "folders that cannot be read";
            entry.disable_recursion_pending();
        }
    }
    return files;
}

/// A raw file beside its JPEG is no loss.
void omitOtherFormats(const std::set<Path>& files, Omissions& omitted) {
    static const std::set<std::string> others{".arw", ".cr2", ".cr3", ".dng", ".ecw", ".heic",
                                              ".iiq", ".jp2", ".jxl", ".nef", ".sid"};
    std::set<Path> stems;
    for (const Path& file : files)
        if (hasImageName(file))
            stems.insert(Path(file).replace_extension());
    for (const Path& file : files)
        if (others.contains(extensionOf(file)) && !stems.contains(Path(file).replace_extension()))
            omitted[file] = "images in a format that Fissura does not read";
}

/// One camera's part of a shot, by DJI's names: DJI_20240131120000_0001_W.JPG, with or without the time.
struct Frame {
    /// Zoom, visible, colour, wide, screen and thermal. The bands of a multispectral camera come last.
    static constexpr std::string_view finestFirst = "ZVDWST";

    Path file, shot;
    std::chrono::seconds time;
    std::size_t rank;

    static std::optional<Frame> of(const Path& file) {
        static const std::regex name(R"((.*?)(?:\d{8}(\d\d)(\d\d)(\d\d)_)?(\d{3,6})_([ZVDWST]|MS)(_.*)?)");
        const std::string stem = file.stem().string();
        std::smatch parts;
        // In other names, such letters may stand for a side or a direction.
        if (!std::regex_match(stem, parts, name) ||
            (!stem.starts_with("DJI") && parts.str(6).find_first_of("WZT") == std::string::npos))
            return {};
        int seconds = 0;
        for (const int field : {2, 3, 4})
            seconds = 60 * seconds + static_cast<int>(numberIn(parts.str(field)).value_or(0));
        return Frame{file, file.parent_path() / (parts.str(1) + parts.str(5)), std::chrono::seconds(seconds),
                     finestFirst.find(parts.str(6))};
    }

    bool isVisible() const { return rank < finestFirst.find('T'); }

    /// The cameras save a moment apart, and each flight counts from 1 again.
    bool outranks(const Frame& other) const {
        return isVisible() && rank < other.rank && std::chrono::abs(time - other.time) <= std::chrono::seconds(5);
    }
};

void omitLesserFrames(const std::vector<Path>& images, Omissions& omitted) {
    std::multimap<Path, Frame> shots;
    std::set<Path> foldersWithVisible;
    for (const Path& file : images)
        if (const auto frame = Frame::of(file); frame && shots.emplace(frame->shot, *frame)->second.isVisible())
            foldersWithVisible.insert(file.parent_path());
    for (const auto& [shot, frame] : shots) {
        const auto [first, last] = shots.equal_range(shot);
        if (!frame.isVisible() && foldersWithVisible.contains(frame.file.parent_path()))
            omitted[frame.file] = "thermal or multispectral frames";
        else if (std::any_of(first, last, [&](const auto& other) { return other.second.outranks(frame); }))
            omitted[frame.file] = "wide frames of shots that a finer camera also took";
    }
}

/// What photogrammetry programs leave beside a mosaic.
void omitByProducts(const Path& folder, const std::vector<Path>& images, Omissions& omitted, const Monitor& monitor) {
    static const std::regex heights("(^|[^a-z])(gsd)?(dsm|dtm|dem|elevation|hillshade)([^a-z]|$)", std::regex::icase);
    static const std::regex working(R"((^|/)(opensfm|odm_texturing\w*|odm_report|1_initial|2_densification)/)"
                                    R"(|(^|/)\d\d?/\d+/\d+\.png$)");
    std::map<Path, Sheet> sheets;
    for (const Path& file : images) {
        monitor.throwIfStopped();
        if (auto sheet = Sheet::of(file))
            sheets.emplace(file, std::move(*sheet));
    }
    const bool hasColour = std::ranges::any_of(sheets, [](const auto& entry) { return entry.second.isColour; });
    std::erase_if(sheets, [&](const auto& entry) {
        const auto& [file, sheet] = entry;
        const bool isElevation = (sheet.mayHoldHeights() && hasColour) ||
                                 (!sheet.isColour && std::regex_search(file.stem().string(), heights));
        return isElevation && omitted.emplace(file, "elevation models").second;
    });
    for (const auto& [file, sheet] : sheets)
        if (std::ranges::any_of(sheets, [&](const auto& whole) { return sheet.isCutFrom(whole.second); }))
            omitted[file] = "tiles of a mosaic that is also there whole";
    for (const Path& file : images)
        if (hasColour && std::regex_search(file.lexically_relative(folder).generic_string(), working))
            omitted[file] = "web tiles, textures and working files of a mosaic";
}

/// A sentence for each kind.
std::vector<std::string> describe(const Omissions& omitted) {
    std::map<std::string, std::vector<Path>> byKind;
    for (const auto& [file, kind] : omitted)
        byKind[kind].push_back(file);
    std::vector<std::string> sentences;
    sentences.reserve(byKind.size());
    for (const auto& [kind, files] : byKind)
        sentences.push_back(std::format("{}: {}{}", kind, files.front().filename().string(),
                                        files.size() > 1 ? std::format(", … ({})", files.size()) : ""));
    return sentences;
}

std::vector<Path> imagesAmong(const std::set<Path>& files) {
    std::vector<Path> images;
    std::ranges::copy_if(files, std::back_inserter(images), hasImageName);
    return images;
}

std::vector<Path> search(const Path& folder, const Monitor& monitor) {
    if (std::error_code error; fs::directory_iterator(folder, error) == fs::directory_iterator() && error)
        throw FileError(folder, "cannot be read: " + error.message());
    Omissions omitted;
    const std::set<Path> files = filesBelow(folder, omitted);
    std::vector<Path> images = imagesAmong(files);
    omitOtherFormats(files, omitted);
    omitLesserFrames(images, omitted);
    omitByProducts(folder, images, omitted, monitor);
    std::erase_if(images, [&](const Path& file) { return omitted.contains(file); });
    const std::vector<std::string> sentences = describe(omitted);
    if (images.empty())
        throw FileError(folder, "there are no images in this folder" +
                                    (sentences.empty() ? "" : ": left out: " + sentences.front()));
    for (const std::string& sentence : sentences)
        monitor.notice(folder.string() + ": left out: " + sentence);
    return images;
}

} // namespace

std::vector<Path> imagesBelow(const Path& folder) {
    Omissions ignored;
    return imagesAmong(filesBelow(folder, ignored));
}

std::vector<Path> findImages(const std::vector<Path>& inputs, const Monitor& monitor) {
    std::vector<Path> files;
    for (const Path& input : inputs)
        std::ranges::move(fs::is_directory(input) ? search(input, monitor) : std::vector{input},
                          std::back_inserter(files));
    return files;
}

} // namespace fissura
