#pragma once

#include "core/geo/ground.h"
#include "core/mask/tile_grid.h"
#include "core/raster/pixels.h"
#include "core/tiling/detector.h"

namespace fissura {

/// How the box detector sees an image: shrunk to its working resolution, and cut into cells that it looks at with
/// some of their surroundings. A cell is a square of `networkGrid` tiles, and is named by the first of them.
class BoxGrid {
public:
    BoxGrid(cv::Size imageSize, Scale scale);

    TileKey cellOf(TileKey tile) const {
        return {tile.row / cellTiles_ * cellTiles_, tile.column / cellTiles_ * cellTiles_};
    }
    /// In the image.
    cv::Rect areaOf(TileKey cell) const;
    /// The tiles that the cell and its surroundings lie on.
    std::vector<TileKey> sourcesOf(TileKey cell) const;

    /// One tile at the working resolution. `pixels` cover it.
    Pixels shrink(const Pixels& pixels, TileKey tile) const;

    /// The boxes that touch a cell, in the image, given its sources as `shrink` makes them. Those that are
    /// left out are taken to hold no imagery.
    std::vector<Box> detect(const Detector& detector, TileKey cell, const std::vector<Pixels>& pieces) const;

    /// Does all of that for an image in memory. An object in several cells has a box from each.
    static std::vector<Box> detect(const Detector& detector, const Pixels& image, Scale scale = {});

    /// The image's size at the working resolution.
    cv::Size workingSize() const { return shrunk(bounds_).size(); }

private:
    cv::Rect shrunk(cv::Rect area) const;
    cv::Rect windowOf(TileKey cell) const;

    cv::Rect bounds_;
    /// The side of a shrunk tile. It is whole, so that they fit together.
    int pieceSide_;
    int cellTiles_;
};

} // namespace fissura
