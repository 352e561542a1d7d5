#pragma once

#include "core/base/monitor.h"
#include "core/site/site.h"

namespace fissura {

enum class GisFormat { GeoPackage, GeoJson, Dxf };

/// GeoJSON is in WGS 84, and the others are in the site's system. Throws if no image is on the map.
void writeGis(const Path& file, GisFormat format, Site& site, bool acceptedOnly, const Monitor& monitor);

} // namespace fissura
