#pragma once

#include "core/mask/packing.h"
#include "core/mask/tile_grid.h"

#include <functional>
#include <map>

namespace fissura {

/// Some tiles of `maskGrid`, packed. An empty entry stands for a tile that is blank.
using SparseMask = std::map<TileKey, Packed>;

/// Cuts `mask` into tiles. Its top left corner lies at `origin`, which is a corner of the grid.
SparseMask packTiles(const cv::Mat1b& mask, cv::Point origin);

/// Reads windows of a layer whose tiles are fetched on demand, keeping a few rows' worth unpacked.
class MaskReader {
public:
    explicit MaskReader(std::function<Packed(TileKey)> fetch) : fetch_(std::move(fetch)) {}

    /// Empty if the tile is blank.
    cv::Mat1b tile(TileKey key);

    /// Empty if every tile that `area` touches is blank. It may reach outside the image.
    cv::Mat1b read(cv::Rect area);

private:
    std::function<Packed(TileKey)> fetch_;
    std::map<TileKey, cv::Mat1b> unpacked_;
};

} // namespace fissura
