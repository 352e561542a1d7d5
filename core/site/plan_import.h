#pragma once

#include "core/site/site.h"

namespace fissura {

/// Replaces the plan's road with the lines and outlines of a GIS file that meet the imagery. A line may have a
/// `width` in metres. Throws, with the reason, if the file has none or misses the imagery.
void importRoad(Plan& plan, const Path& file, const Site& site);

/// Replaces the plan's sections with the polygons of a GIS file, each named by its `section_id`, `section`, `id` or
/// `name`.
void importSections(Plan& plan, const Path& file, const Site& site);

/// Whether the project took a road or sections from this file, going by its place or its content.
bool wasImported(Project& project, const Path& file);

} // namespace fissura
