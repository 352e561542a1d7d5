#pragma once

#include "core/mask/packing.h"
#include "core/mask/tile_grid.h"

#include <opencv2/core.hpp>

namespace fissura {

/// What of one tile of `networkGrid` has been looked at.
struct Seen {
    static constexpr int cellSide = 32;
    static constexpr int cellsAcross = networkGrid.width / cellSide;

    /// A byte for each cell, which is zero where there is no imagery or no road. It is empty if all was seen.
    Packed cells;
    /// Identifies the part of the road that detection kept to. It is zero if nothing was left out for the road's sake.
    std::int64_t road = 0;

    /// `cells` may be fewer at the image's edge.
    static Seen of(const cv::Mat1b& cells, std::int64_t road = 0) {
        if (!cv::hasNonZero(cells == 0))
            return {.road = road};
        cv::Mat1b whole = cv::Mat1b::zeros(cellsAcross, cellsAcross);
        cells.copyTo(whole(cv::Rect({}, cells.size())));
        return {pack({whole.data, whole.total()}), road};
    }

    /// How many cells an area of this size has.
    static cv::Size cellsIn(cv::Size pixels) {
        return {(pixels.width + cellSide - 1) / cellSide, (pixels.height + cellSide - 1) / cellSide};
    }

    cv::Mat1b unpacked() const {
        cv::Mat1b whole(cellsAcross, cellsAcross, 255);
        std::ranges::copy(unpack(cells, whole.total()), whole.data);
        return whole;
    }
};

} // namespace fissura
