#include "core/survey/intake.h"

#include "core/base/platform.h"
#include "core/geo/same_place.h"
#include "core/raster/camera_tags.h"
#include "core/survey/edit.h"
#include "core/survey/stitching.h"
#include "core/tiling/worker_pool.h"

#include <format>
#include <set>

namespace fissura {

namespace fs = std::filesystem;

namespace {

ImageEntry describe(const Path& file) {
    ImageEntry image{.file = placeOf(file)};
    try {
        const Raster raster(file);
        image.fingerprint = fingerprintOf(file);
        image.size = raster.size();
        image.georeference = raster.georeference();
        image.camera = cameraOf(raster);
        image.scale = image.ownScale();
    } catch (const FileError& error) {
        image.error = error.cause();
    }
    return image;
}

/// Reading headers is mostly waiting for the disk or the file server, so several go at once.
std::vector<ImageEntry> describe(std::span<const Path> files) {
    if (files.size() == 1)
        return {describe(files.front())};
    WorkerPool pool(std::clamp(availableCores(), 4, 8), [] {});
    std::vector<std::future<ImageEntry>> pending;
    for (const Path& file : files)
        pending.push_back(pool.submit([&file] { return describe(file); }));
    std::vector<ImageEntry> images;
    std::ranges::transform(pending, std::back_inserter(images), [](auto& image) { return image.get(); });
    return images;
}

/// The entry at the file's own place, unless the file has been replaced and that entry holds none of the user's work.
std::optional<ImageEntry> samePlace(Project& project, ImageEntry& found) {
    for (ImageEntry& known : project.imagesAt(found.file)) {
        if (!found.error.empty() ||
            (known.fingerprint == found.fingerprint && giveSamePlace(known.georeference, found.georeference))) {
            // A finished result stands while its file is away, and a failure until detection succeeds.
            if (!found.error.empty() && known.state() != ImageState::Done && known.state() != ImageState::Marked) {
                known.error = found.error;
                project.save(known);
            }
            if (found.error.empty() && std::exchange(known.camera, found.camera) != found.camera)
                project.save(known);
            return known;
        }
        if (known.hasMarks || project.hasRecords(known.id))
            throw FileError(found.file, "the file has changed since it was reviewed. Give the new file another name, "
                                        "or relink the image to it in the window");
        if (known.scale.source == ScaleSource::User && known.size == found.size)
            found.scale = known.scale;
        project.removeImage(known.id);
    }
    return {};
}

/// The entry of a copy of the file, or of the file itself from before it was moved.
std::optional<ImageEntry> sameContent(Project& project, const ImageEntry& found) {
    for (ImageEntry& known : project.imagesWith(found.fingerprint)) {
        if (!found.error.empty() || !giveSamePlace(known.georeference, found.georeference))
            continue;
        if (!fs::exists(known.file)) {
            known.file = found.file;
            known.error.clear();
            project.save(known);
            return known;
        }
        // A VRT only points to its pixels, so two alike can show different ground.
        if (extensionOf(found.file) != ".vrt" && haveSameContent(known.file, found.file))
            return known;
    }
    return {};
}

/// Adds the file, or returns the entry that already stands for it.
ImageEntry enter(Project& project, ImageEntry found) {
    if (auto known = samePlace(project, found))
        return *known;
    if (auto known = sameContent(project, found))
        return *known;
    project.save(found);
    return found;
}

} // namespace

std::optional<Scale> UserScale::of(const ImageEntry& image) const {
    if (gsdMm)
        return Scale{ScaleSource::User, *gsdMm};
    if (!height || image.camera.isOblique())
        return {};
    const Scale scale = image.camera.scaleAt(*height, ScaleSource::User);
    if (!scale.isKnown())
        throw FileError(image.file, "a height gives it no scale, because it states no focal length");
    return scale;
}

Intake addImages(Project& project, const std::vector<Path>& given, const UserScale& userScale, const Monitor& monitor) {
    const std::vector<Path> files = withTilesJoined(project, given, monitor);
    // Each commit waits for the disk, so images go in by the batch.
    constexpr std::size_t batchSize = 256;
    Intake intake;
    std::set<ImageId> seen;
    const ProgressMeter meter(monitor);
    for (std::size_t start = 0; start < files.size(); start += batchSize) {
        meter.report(static_cast<double>(start) / static_cast<double>(files.size()), files[start].string());
        const std::vector<ImageEntry> batch =
            describe(std::span(files).subspan(start, std::min(batchSize, files.size() - start)));
        Transaction transaction = project.write();
        for (const ImageEntry& found : batch)
            try {
                // A mistyped name leaves no trace in the project.
                if (!fs::exists(found.file))
                    throw FileError(found.file, found.error);
                const ImageEntry image = enter(project, found);
                if (!found.error.empty())
                    throw FileError(found.file, found.error);
                if (image.file != found.file)
                    monitor.notice(found.file.string() + " is the same as " + image.file.string() +
                                   ", and counts once");
                if (const Scale scale = userScale.of(image).value_or(image.scale); scale != image.scale)
                    applyEdit(project, {.image = image.id, .scale = scale}, Imagery(image));
                if (seen.insert(image.id).second)
                    intake.images.push_back(image.id);
            } catch (const DatabaseError&) {
                throw;
            } catch (const FileError& error) {
                monitor.notice(error.what());
                ++intake.failures;
            }
        transaction.commit();
    }
    return intake;
}

void relink(Project& project, ImageId id, const Path& file) {
    const ImageEntry found = describe(file);
    if (!found.error.empty())
        throw FileError(file, found.error);
    Transaction transaction = project.write();
    ImageEntry image = project.image(id);
    if (image.size.empty()) {
        image = {.id = id,
                 .size = found.size,
                 .georeference = found.georeference,
                 .scale = found.scale,
                 .threshold = image.threshold,
                 .camera = found.camera};
    } else if (image.size != found.size) {
        throw FileError(file, std::format("it is {}×{} pixels, but {} is {}×{}", found.size.width, found.size.height,
                                          image.name(), image.size.width, image.size.height));
    }
    std::tie(image.file, image.fingerprint, image.error) = std::tie(found.file, found.fingerprint, found.error);
    project.save(image);
    transaction.commit();
}

int relinkMissing(Project& project, const Path& folder, const Monitor& monitor) {
    std::multimap<std::string, ImageId> missing;
    for (const ImageEntry& image : project.images())
        if (!fs::exists(image.file))
            missing.emplace(image.fingerprint, image.id);
    int found = 0;
    for (const Path& file : imagesBelow(folder)) {
        monitor.throwIfStopped();
        // The size rules out most files unread.
        const std::string size = fingerprintStartOf(file);
        if (const auto next = missing.lower_bound(size); next == missing.end() || !next->first.starts_with(size))
            continue;
        if (const auto match = missing.extract(fingerprintOf(file))) {
            relink(project, match.mapped(), file);
            ++found;
        }
    }
    return found;
}

} // namespace fissura
