#pragma once

#include "core/measure/skeleton.h"

#include <boost/container/static_vector.hpp>

#include <array>

namespace fissura {

/// An image's whole skeleton, loaded tile by tile as a walk reaches it.
class SkeletonIndex {
public:
    struct Pixel;
    using Neighbours = boost::container::static_vector<Pixel*, 4>;
    struct Pixel {
        SkeletonPoint point;
        cv::Point position;
        /// The rest is a walk's own.
        bool visited = false;
        int node = -1;
        const Neighbours* neighbours = nullptr;
    };

    explicit SkeletonIndex(std::function<Packed(TileKey)> fetch) : fetch_(std::move(fetch)) {}

    std::span<Pixel> pixelsOf(TileKey key) { return tile(key).pixels; }
    std::vector<Pixel*> within(cv::Point centre, int radius);
    Pixel* at(cv::Point position);

    /// A diagonal counts only where no two straight steps lead there, so that a staircase is a plain line.
    Neighbours neighboursOf(const Pixel& pixel);

    /// The tiles that a walk has reached.
    std::vector<TileKey> loadedTiles() const;

private:
    struct Tile {
        std::vector<Pixel> pixels;
        /// Where each row starts among the pixels.
        std::array<std::uint32_t, maskGrid.height + 1> rows{};

        std::span<Pixel> row(int y) { return std::span(pixels).subspan(rows[y], rows[y + 1] - rows[y]); }
    };

    Tile& tile(TileKey key);
    /// A position and those to its left and right.
    std::array<Pixel*, 3> threeAround(cv::Point middle);

    std::function<Packed(TileKey)> fetch_;
    std::map<TileKey, Tile> tiles_;
    std::pair<const TileKey, Tile>* latest_ = nullptr;
};

} // namespace fissura
