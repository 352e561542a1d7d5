#pragma once

#include "core/site/site.h"
#include "core/survey/edit.h"

/// What an inspector can say of the site, each as the edit that says it. Points are in the image.
namespace fissura {

/// The edit belongs to `image`, whose revision tells other windows of it.
Edit revisePlan(Project& project, const ImageEntry& image, const std::function<void(Plan&, const Site&)>& revise);

/// On an image with no place on the map, it gives only the road's direction.
Edit drawCentreline(Project& project, const ImageEntry& image, const Points& line, bool extends);
/// Throws for an image with no place on the map.
Edit drawRoadOutline(Project& project, const ImageEntry& image, const Points& outline, bool extends);

} // namespace fissura
