#pragma once

#include "core/base/monitor.h"
#include "core/site/training_tiles.h"

namespace fissura {

/// The tiles of a grid that would teach the model most, best first: where it was least sure, where it was corrected
/// most, and what looks least like the finished ones. It looks at a dozen images, starting from `first`.
std::vector<TrainingTile> suggestTiles(Site& site, ImageId first, int side, std::size_t count, const Monitor& monitor);

} // namespace fissura
