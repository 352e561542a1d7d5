#pragma once

#include "core/measure/skeleton_index.h"
#include "core/measure/strand.h"

namespace fissura {

/// Splits one connected skeleton into its trunk, which is its longest path, and then each branch that is more than a
/// spur. `nodes` are its ends and junctions, or any one pixel of a plain ring, in a repeatable order.
/// Each of its pixels must know its `neighbours`.
std::vector<Strand> debranch(const std::vector<SkeletonIndex::Pixel*>& nodes);

} // namespace fissura
