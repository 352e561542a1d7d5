#pragma once

#include "core/geo/gdal.h"
#include "core/geo/georeference.h"

#include <optional>

namespace fissura {

/// Where an image lies on the map, from its own tags or from the files beside it.
std::optional<Georeference> georeferenceOf(GDALDataset& dataset, const Path& file);

/// The same without the coordinate system, which takes longer to read.
std::optional<Georeference> transformOf(GDALDataset& dataset, const Path& file);

} // namespace fissura
