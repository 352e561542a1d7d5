#pragma once

#include <opencv2/core/mat.hpp>

#include <cstdint>

namespace fissura {

/// The inspector's word on a pixel, as bits. The first two force it into the mask, and the last two force it out.
namespace mark {
constexpr std::uint8_t painted = 1;
constexpr std::uint8_t accepted = 2;
constexpr std::uint8_t erased = 4;
constexpr std::uint8_t rejected = 8;

constexpr std::uint8_t in = painted | accepted;
constexpr std::uint8_t out = erased | rejected;
} // namespace mark

/// A change to a pixel's marks, in one byte: the bits to set, and above them the bits to clear. Zero changes nothing.
namespace change {
constexpr std::uint8_t of(std::uint8_t set, std::uint8_t clear) {
    return set | clear << 4;
}

constexpr std::uint8_t paint = of(mark::painted, mark::out);
constexpr std::uint8_t erase = of(mark::erased, mark::in);
constexpr std::uint8_t accept = of(mark::accepted, mark::out);
constexpr std::uint8_t reject = of(mark::rejected, 0);
constexpr std::uint8_t restore = of(0, mark::rejected);
/// What is sound in a finished training tile is erased, and a rejected crack there keeps its shape.
constexpr std::uint8_t fixSound = of(mark::erased, 0);
} // namespace change

constexpr int defaultThreshold = 128;

/// 255 where the confidence reaches the threshold or a pixel is forced in, unless it is forced out.
/// Empty `marks` mean none.
cv::Mat1b effectiveMask(const cv::Mat1b& confidence, const cv::Mat1b& marks, int threshold);

/// Applies changes to marks, and returns the changes that would undo that.
cv::Mat1b applyChanges(const cv::Mat1b& changes, cv::Mat1b& marks);

} // namespace fissura
