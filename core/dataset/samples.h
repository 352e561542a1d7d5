#pragma once

#include "core/dataset/dataset.h"
#include "core/measure/crack.h"
#include "core/tiling/sample.h"

namespace fissura {

/// An example with boxes and no mask teaches only that what lies outside the boxes is sound.
MaskSet maskSetOf(Dataset dataset);

/// An example with a mask and no boxes gets a box around each crack.
BoxSet boxSetOf(Dataset dataset, const Monitor& monitor = {});

std::vector<Box> trueBoxesOf(const Example& example, cv::Size size);

/// One box for each trunk and each long branch, as a person would draw them, unless a box holds it already.
void addBoxesAround(std::vector<Box>& boxes, const std::vector<Crack>& cracks, cv::Size imageSize);

} // namespace fissura
