#pragma once

#include "core/base/files.h"
#include "core/geo/crs.h"
#include "core/geo/region.h"

#include <map>

namespace fissura {

/// One feature of a GIS file, in site coordinates.
struct Feature {
    std::vector<Points> lines;
    Region region;
    /// By their names in lower case.
    std::map<std::string, std::string> attributes;
};

/// Reads GeoJSON, GeoPackage, Shapefile or KML. Coordinates in no stated system are taken to be in the `imagery`'s.
/// Throws an error that names the file and the cause.
std::vector<Feature> readFeatures(const Path& file, const Crs& imagery);

} // namespace fissura
