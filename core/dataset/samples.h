#pragma once

#include "core/dataset/dataset.h"
#include "core/tiling/sample.h"

namespace fissura {

/// An example with boxes and no mask teaches only that what lies outside the boxes is sound.
MaskSet maskSetOf(Dataset dataset);

/// An example with a mask and no boxes gets a box around each crack. Throws if a class is unknown.
BoxSet boxSetOf(Dataset dataset);

std::vector<Box> trueBoxesOf(const Example& example, cv::Size size);

/// One box for each trunk and each long branch, as a person would draw them, unless a box holds it already.
void addBoxesAroundCracks(std::vector<Box>& boxes, const cv::Mat1b& mask);

} // namespace fissura
