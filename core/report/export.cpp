#include "core/report/export.h"

#include "core/report/findings_csv.h"
#include "core/report/mask_image.h"
#include "core/survey/edit.h"

#include <cpl_string.h>

#include <format>
#include <set>

namespace fissura {

namespace fs = std::filesystem;

namespace {

/// The files that an export must never replace.
class Sources {
public:
    Sources(const Project& project, const std::vector<ImageEntry>& images) {
        for (const char* side : {"", "-wal", "-shm"})
            files_.insert(resolved(resolved(project.file()).concat(side)));
        for (const ImageEntry& image : images)
            files_.insert(resolved(image.file));
    }

    void protectFrom(const Path& target) const {
        if (files_.contains(resolved(target)))
            throw FileError(target, "this is the project or one of its images, and an export may not replace it");
    }

private:
    static Path resolved(const Path& file) {
        std::error_code unreachable;
        return fs::weakly_canonical(fs::absolute(file), unreachable);
    }

    std::set<Path> files_;
};

bool hasWholeMask(const ImageEntry& image) {
    return image.state() == ImageState::Done || image.state() == ImageState::Marked;
}

void noteDoubts(const std::vector<ImageEntry>& images, const Monitor& monitor) {
    constexpr int mostNamed = 10;
    int count = 0;
    for (const ImageEntry& image : images) {
        std::string doubt;
        if (!hasWholeMask(image))
            doubt = " has no complete result: " + (image.error.empty() ? "detection has not finished" : image.error);
        else if (image.isFileMissingOrChanged())
            doubt = " is missing or has changed; its result is of the file as it was";
        if (!doubt.empty() && ++count <= mostNamed)
            monitor.notice(image.name() + doubt);
    }
    if (count > mostNamed)
        monitor.notice(std::format("{} more images are unfinished, missing or changed", count - mostNamed));
}

/// The first image with a stem keeps it, and later ones take a number. Case is ignored, as on Windows.
std::map<ImageId, Path> maskNames(const std::vector<ImageEntry>& images) {
    std::set<std::string> taken;
    const auto take = [&](const std::string& stem) { return taken.insert(CPLString(stem).tolower()).second; };
    std::map<ImageId, Path> names;
    for (const ImageEntry& image : images)
        if (take(image.file.stem().string()))
            names[image.id] = image.file.stem();
    for (const ImageEntry& image : images) {
        for (int number = 2; !names.contains(image.id); ++number)
            if (const std::string stem = std::format("{}-{}", image.file.stem().string(), number); take(stem))
                names[image.id] = stem;
        names[image.id] += image.georeference ? ".tif" : ".png";
    }
    return names;
}

} // namespace

void ExportJob::run(Project& project, const Monitor& monitor) const {
    const Transaction snapshot = project.read();
    const std::vector<ImageEntry> images = project.images();
    const Sources sources(project, images);
    noteDoubts(images, monitor);
    if (format == ExportFormat::Csv) {
        sources.protectFrom(output);
        writeWholeStream(output,
                         [&](std::ostream& stream) { writeFindingsCsv(stream, project, acceptedOnly, monitor); });
        return;
    }

    if (std::ranges::none_of(images, hasWholeMask))
        throw FileError(project.file(), "no image has a complete mask yet");
    const auto names = maskNames(images);
    for (const auto& [id, name] : names)
        sources.protectFrom(output / "masks" / name);
    const ProgressMeter meter(monitor);
    for (double done = 0; const ImageEntry& image : images) {
        const auto report = [&](double fraction) {
            meter.report((done + fraction) / static_cast<double>(images.size()), image.name());
        };
        if (hasWholeMask(image)) {
            LayeredMask mask = storedMask(project, image);
            // No confidence reaches this, which leaves what the inspector has forced in.
            if (acceptedOnly)
                mask.threshold = 256;
            writeMaskImage(output / "masks" / names.at(image.id), mask, image, report);
        }
        ++done;
    }
}

} // namespace fissura
