#pragma once

#include <opencv2/core/mat.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace fissura {

/// Data compressed with Zstandard, with a checksum. Nothing packs to no bytes.
using Packed = std::vector<std::uint8_t>;

Packed pack(std::span<const std::uint8_t> data);

/// Throws if the data is damaged or would be larger than `maxBytes`.
std::vector<std::uint8_t> unpack(const Packed& packed, std::size_t maxBytes);

/// A tile of `maskGrid`. One that is cut short by the image's edge is filled with zeros, and a blank one is nothing.
Packed packTile(const cv::Mat1b& tile);
cv::Mat1b unpackTile(const Packed& packed);

} // namespace fissura
