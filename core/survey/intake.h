#pragma once

#include "core/base/monitor.h"
#include "core/store/project.h"
#include "core/survey/image_search.h"

namespace fissura {

/// A scale of the user's, which outranks an image's own: a pixel's size, or a height above the road in metres.
struct UserScale {
    std::optional<double> gsdMm, height;

    /// Nothing if neither is set, or for a height and an oblique photo. Throws if a height lacks its focal length.
    std::optional<Scale> of(const ImageEntry& image) const;
};

struct Intake {
    /// The readable ones, each once, whether or not the project already had them.
    std::vector<ImageId> images;
    int failures = 0;
};

/// Adds images to a project. One that cannot be read is reported as a notice, and listed as failed.
/// Adjoining tiles become one image.
Intake addImages(Project& project, const std::vector<Path>& files, const UserScale& userScale, const Monitor& monitor);

/// Points an image at another file, which must have its size in pixels.
void relink(Project& project, ImageId image, const Path& file);

/// Looks in and below `folder` for the project's missing images, by their content. Returns how many it found.
int relinkMissing(Project& project, const Path& folder, const Monitor& monitor);

} // namespace fissura
