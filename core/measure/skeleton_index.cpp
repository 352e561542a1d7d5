#include "core/measure/skeleton_index.h"

#include <numeric>
#include <ranges>

namespace fissura {

SkeletonIndex::Tile& SkeletonIndex::tile(TileKey key) {
    if (latest_ != nullptr && latest_->first == key)
        return latest_->second;
    const auto [entry, isNew] = tiles_.try_emplace(key);
    latest_ = &*entry;
    Tile& loaded = entry->second;
    if (isNew) {
        const auto points = SkeletonTile::unpacked(fetch_(key)).points;
        loaded.pixels.reserve(points.size());
        for (const SkeletonPoint& point : points) {
            loaded.pixels.push_back({point, maskGrid.areaOf(key).tl() + cv::Point(point.x, point.y)});
            ++loaded.rows[point.y + 1];
        }
        std::partial_sum(loaded.rows.begin(), loaded.rows.end(), loaded.rows.begin());
    }
    return loaded;
}

SkeletonIndex::Pixel* SkeletonIndex::at(cv::Point position) {
    if (position.x < 0 || position.y < 0)
        return nullptr;
    for (Pixel& pixel : tile(maskGrid.keyAt(position)).row(position.y % maskGrid.height))
        if (pixel.position.x == position.x)
            return &pixel;
    return nullptr;
}

std::vector<SkeletonIndex::Pixel*> SkeletonIndex::within(cv::Point centre, int radius) {
    std::vector<Pixel*> found;
    for (const cv::Rect part : maskGrid.split(around(centre, radius))) {
        Tile& near = tile(maskGrid.keyAt(part.tl()));
        const int top = part.y % maskGrid.height;
        for (auto i = near.rows[top]; i < near.rows[top + part.height]; ++i)
            if (const cv::Point offset = near.pixels[i].position - centre; offset.dot(offset) <= radius * radius)
                found.push_back(&near.pixels[i]);
    }
    return found;
}

std::array<SkeletonIndex::Pixel*, 3> SkeletonIndex::threeAround(cv::Point middle) {
    if (const int x = middle.x % maskGrid.width; middle.y < 0 || x == 0 || x == maskGrid.width - 1)
        return {at(middle - cv::Point(1, 0)), at(middle), at(middle + cv::Point(1, 0))};
    std::array<Pixel*, 3> three{};
    for (Pixel& pixel : tile(maskGrid.keyAt(middle)).row(middle.y % maskGrid.height))
        if (const unsigned place = pixel.position.x - middle.x + 1; place < three.size())
            three[place] = &pixel;
    return three;
}

SkeletonIndex::Neighbours SkeletonIndex::neighboursOf(const Pixel& pixel) {
    const auto above = threeAround(pixel.position - cv::Point(0, 1)), level = threeAround(pixel.position),
               below = threeAround(pixel.position + cv::Point(0, 1));
    // Both go clockwise, and each diagonal follows the straight step of its index.
    const std::array straight{above[1], level[2], below[1], level[0]}, diagonal{above[2], below[2], below[0], above[0]};
    Neighbours neighbours;
    for (std::size_t i = 0; i < straight.size(); ++i) {
        Pixel* neighbour = straight[i];
        if (neighbour == nullptr && straight[(i + 1) % straight.size()] == nullptr)
            neighbour = diagonal[i];
        if (neighbour != nullptr)
            neighbours.push_back(neighbour);
    }
    return neighbours;
}

std::vector<TileKey> SkeletonIndex::loadedTiles() const {
    const auto keys = std::views::keys(tiles_);
    return {keys.begin(), keys.end()};
}

} // namespace fissura
