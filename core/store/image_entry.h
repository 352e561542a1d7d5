#pragma once

#include "core/assess/finding.h"
#include "core/base/files.h"
#include "core/mask/marks.h"
#include "core/mask/tile_grid.h"

namespace fissura {

using ImageId = std::int64_t;

enum class ImageState {
    New,
    /// It has an imported or painted mask, and has not been through detection.
    Marked,
    Partial,
    Done,
    Failed
};

constexpr std::array<std::string_view, 5> imageStateNames{"new", "marked", "partial", "done", "failed"};

/// What a project knows of one image.
struct ImageEntry {
    ImageId id = 0;
    /// Absolute.
    Path file;
    std::string fingerprint;
    /// Upright. It is empty if the file has never been readable.
    cv::Size size;
    std::optional<Georeference> georeference;
    Scale scale;
    /// The confidence, out of 255, from which a pixel is a crack.
    int threshold = defaultThreshold;
    /// Why it could not be read.
    std::string error;
    /// Grows with each change, so that a writer can tell whether another came between.
    std::int64_t revision = 0;
    Camera camera;
    /// For an image that no centreline serves: anticlockwise from its horizontal, in degrees.
    std::optional<double> roadDirection;

    /// These follow from other tables, and are not written.
    std::size_t detectedTiles = 0;
    bool hasMarks = false;
    bool hasConfidence = false;

    std::string name() const { return file.filename().string(); }
    cv::Rect bounds() const { return {{}, size}; }
    Ground ground() const { return {georeference, scale, camera.footprint(size, scale)}; }

    /// What the file itself gives, which the user's scale outranks.
    Scale ownScale() const { return georeference ? Ground::scaleOf(georeference, size) : camera.scale(); }

    /// A quick look, by the file's size alone.
    bool isFileMissingOrChanged() const { return !size.empty() && !fingerprint.starts_with(fingerprintStartOf(file)); }

    bool hasWholeMask() const { return state() == ImageState::Done || state() == ImageState::Marked; }

    ImageState state() const {
        if (!error.empty())
            return ImageState::Failed;
        if (detectedTiles == 0 && !hasConfidence)
            return hasMarks ? ImageState::Marked : ImageState::New;
        return detectedTiles < networkGrid.keysIn(bounds()).size() ? ImageState::Partial : ImageState::Done;
    }
};

} // namespace fissura
