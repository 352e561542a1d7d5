#include "core/mask/sparse_mask.h"

namespace fissura {

SparseMask packTiles(const cv::Mat1b& mask, cv::Point origin) {
    SparseMask tiles;
    for (const cv::Rect area : maskGrid.split({origin, mask.size()}))
        tiles[maskGrid.keyAt(area.tl())] = packTile(mask(area - origin));
    return tiles;
}

cv::Mat1b MaskReader::tile(TileKey key) {
    constexpr std::size_t maxTiles = 512;
    if (const auto found = unpacked_.find(key); found != unpacked_.end())
        return found->second;
    // Work goes down the image, so the topmost tile is the one least likely to be needed again.
    if (unpacked_.size() == maxTiles)
        unpacked_.erase(unpacked_.begin());
    const Packed packed = fetch_(key);
    return unpacked_[key] = packed.empty() ? cv::Mat1b() : unpackTile(packed);
}

cv::Mat1b MaskReader::read(cv::Rect area) {
    cv::Mat1b window;
    for (const TileKey key : maskGrid.keysIn(area)) {
        const cv::Mat1b source = tile(key);
        if (source.empty())
            continue;
        if (window.empty())
            window = cv::Mat1b::zeros(area.size());
        const cv::Rect shared = maskGrid.areaOf(key) & area;
        source(shared - maskGrid.areaOf(key).tl()).copyTo(window(shared - area.tl()));
    }
    return window;
}

} // namespace fissura
