#include "core/geo/same_place.h"

#include "core/geo/crs.h"

#include <ogr_spatialref.h>

namespace fissura {

bool giveSamePlace(const std::optional<Georeference>& a, const std::optional<Georeference>& b) {
    if (a == b)
        return true;
    return a && b && a->transform == b->transform && !a->crs.empty() && !b->crs.empty() &&
           Crs(a->crs).system().IsSame(&Crs(b->crs).system()) != 0;
}

} // namespace fissura
