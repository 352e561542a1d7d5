#pragma once

#include "core/tiling/segmenter.h"

#include <memory>

namespace fissura {

/// Averages what a segmenter finds in an image that is flipped, transposed and resized. It takes about eight times as
/// long.
std::unique_ptr<Segmenter> thorough(std::unique_ptr<Segmenter> segmenter);

} // namespace fissura
