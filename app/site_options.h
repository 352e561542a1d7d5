#pragma once

#include "app/console.h"
#include "core/survey/intake.h"

namespace fissura {

/// What a command may say of the site. The project keeps it, and what is left unsaid stays as it is.
struct SiteOptions {
    UserScale scale;
    Path road, sections, profile;
    std::optional<double> roadWidth, startChainage, sectionLength, roadDirection;
    std::optional<Surface> surface;

    /// All but the scale, which images are given as they are added. Then it says what the images' resolution can show.
    void apply(Project& project, const std::vector<ImageId>& images, Console& console) const;
};

} // namespace fissura
