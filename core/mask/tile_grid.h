#pragma once

#include <opencv2/core/types.hpp>

#include <compare>
#include <vector>

namespace fissura {

struct TileKey {
    int row = 0;
    int column = 0;

    auto operator<=>(const TileKey&) const = default;
};

/// Tiles of one size, counted from an image's top left corner.
struct TileGrid {
    int width;
    int height;

    cv::Rect areaOf(TileKey key) const { return {key.column * width, key.row * height, width, height}; }

    /// `pixel` is not negative.
    TileKey keyAt(cv::Point pixel) const { return {pixel.y / height, pixel.x / width}; }

    /// The tiles that `area` touches, row by row. None lies left of or above the image.
    std::vector<TileKey> keysIn(cv::Rect area) const {
        std::vector<TileKey> keys;
        if (area.empty() || area.br().x <= 0 || area.br().y <= 0)
            return keys;
        const TileKey first = keyAt({std::max(area.x, 0), std::max(area.y, 0)});
        const TileKey last = keyAt(area.br() - cv::Point(1, 1));
        for (int row = first.row; row <= last.row; ++row)
            for (int column = first.column; column <= last.column; ++column)
                keys.push_back({row, column});
        return keys;
    }

    /// Cuts `area` along the grid.
    std::vector<cv::Rect> split(cv::Rect area) const {
        std::vector<cv::Rect> parts;
        for (const TileKey key : keysIn(area))
            parts.push_back(areaOf(key) & area);
        return parts;
    }
};

/// The grid that masks are stored and measured by.
constexpr TileGrid maskGrid{256, 256};

/// The grid that the network runs on. It is fixed to the image, so that threads and restarts change nothing.
constexpr TileGrid networkGrid{1024, 1024};

inline cv::Rect grown(cv::Rect rect, int margin) {
    return {rect.x - margin, rect.y - margin, rect.width + 2 * margin, rect.height + 2 * margin};
}

inline cv::Rect around(cv::Point pixel, int radius) {
    return grown({pixel, cv::Size(1, 1)}, radius);
}

} // namespace fissura
